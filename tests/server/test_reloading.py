import gc

from slotwise.runtime.bot import Bot
from slotwise.runtime.model import manifest_path

SWAPPED, REFUSED = (f'slotwise_reloads_total{{result="{each}"}}' for each in ("swapped", "refused"))
EXTRA = "faq:\n  cake: {examples: [any cake], answer: There is cake.}\n"


def bots_alive():
    gc.collect()
    return sum(type(each) is Bot for each in gc.get_objects())


def test_ten_swaps_fail_no_message_and_keep_no_old_bot(serve, shop, clock, eventually):
    server = serve()
    peer, bots = server.connect(), bots_alive()
    peer.say('/book{"people": 3}')

    def has_cake():
        clock.now += 1
        reply = peer.say("/cake")
        assert reply["state"] == {"book": {"people": 3}}
        return "There is cake." in reply["text"]

    for _ in range(5):
        shop.edit("faq:\n", EXTRA)
        shop.train()
        eventually(has_cake)
        shop.edit(EXTRA, "faq:\n")
        shop.train()
        eventually(lambda: not has_cake())

    assert bots_alive() <= bots


def test_a_broken_bot_is_refused_and_a_mended_one_is_taken(serve, shop, eventually):
    server = serve()
    peer = server.connect()
    breakages = [
        lambda: manifest_path(shop.folder).write_text("{"),
        lambda: (shop.edit("import json", "import json(", "actions.py"), shop.train()),
    ]
    for breakage in breakages:
        refused = server.metric(REFUSED)
        breakage()
        eventually(lambda refused=refused: server.metric(REFUSED) > refused)
        assert peer.say("/add")["slots"]["total"] == len(shop.calls())

    swapped = server.metric(SWAPPED)
    shop.edit("import json(", "import json", "actions.py")
    shop.edit("The tea is ready.", "Tea!")
    shop.train()
    eventually(lambda: server.metric(SWAPPED) > swapped)
    assert peer.say("/tea")["text"].startswith("Tea!")


def test_a_bot_that_fails_on_every_message_is_refused(serve, shop, eventually):
    server = serve()
    refused = server.metric(REFUSED)
    shop.edit("== event.kind", "!= event.kind", "stages.py")
    shop.edit("raise ValueError", "raise  ValueError", "stages.py")  # a new size, so no stale .pyc
    shop.train()

    eventually(lambda: server.metric(REFUSED) > refused)
    assert server.connect().say("/greet")["type"] == "reply"


def test_a_conversation_outlives_the_task_that_it_was_in(serve, shop, eventually):
    server = serve()
    peer, swapped = server.connect(), server.metric(SWAPPED)
    peer.say('/book{"people": 3}')
    shop.edit("  book:", "  reserve:")
    shop.train()
    eventually(lambda: server.metric(SWAPPED) > swapped)

    assert peer.say('/find{"food": "thai"}')["state"] == {"find": {"food": "thai"}}
