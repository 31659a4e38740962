import pytest

from slotwise.llm.masking import Mask
from tests.llm.stand_in import act, means

PRIVATE = {
    "tasks:\n": "tasks:\n  my_orders:\n    search: orders\n    label: number\n"
    "    slots: {status: {type: category}}\n    private: {owner: customer, prove: [postcode]}\n",
    "tables:\n": "tables:\n  orders: {file: orders.csv}\n",
}
ORDERS = "number,customer,postcode,status\nW17,ann,ZE1 0AA,impounded\nW18,bob,KW1 4YT,mislaid\n"


@pytest.mark.parametrize(
    "secret",
    [
        "ann.lee+x@example.co.uk",
        "07700 900123",
        "+44 (0)20 7946 0958",
        "(555) 010-4477",
        "07700 900123 07700 900456",
        "030/1234567",
    ],
)
def test_a_mask_hides_and_restores(secret):
    mask, text = Mask(), f"reach me on {secret}, for 2 at 19:30 on 2030-05-03"
    hidden = mask.hide(text)
    assert hidden.replace("email", "number") == text.replace(secret, "[number 1]")
    assert mask.restore(hidden) == text


def test_a_masked_value_can_fill_a_slot(llm, ask):
    llm.will(means(act("[email 1]", "is", "email", "[email 1]")), means())
    talk = ask()
    reply = talk.say("/enrol", "write to ann@example.com or ring 07700 900123")
    assert reply.state["enrol"] == {"email": "ann@example.com"}
    talk.say("well?")
    assert "Earlier message: write to [email 1] or ring [number 2]" in llm.sent
    assert "example.com" not in llm.sent and "900123" not in llm.sent


def test_it_is_told_where_the_conversation_stands_but_not_a_forms_values(llm, ask):
    ask().say('/find{"food": "italian"}', '/enrol{"member": "Zed"}', "hm")
    prompt = llm.requests[0].body["messages"][-1]["content"]
    assert 'Wanted so far in find: {"food":"italian"}' in prompt
    assert "The assistant asked, in enrol: children" in prompt
    assert "Zed" not in prompt


def test_a_row_that_is_nearly_spelt_is_named(llm, ask):
    ask().say("what about roma")
    assert "Nearest values of name: Roma" in llm.sent


@pytest.fixture
def with_orders(llm, build_town, talk_to):
    return talk_to(build_town(llm.section(threshold=0), PRIVATE, {"orders.csv": ORDERS}))


def test_nothing_of_a_private_search_is_sent(llm, with_orders):
    signed_in = {"identity": {"sub": "ann"}}
    say = with_orders.conversation.say
    assert "impounded" in say("/my_orders", signed_in).text
    say("it is ZE1 0AA", signed_in)
    assert not llm.requests
    say('/find{"food": "thai"}', signed_in)
    say("hm", signed_in)
    assert llm.requests
    assert [e for e in ("my_orders", "W17", "impounded", "ZE1", 'ann"') if e in llm.sent] == []


def test_it_cannot_open_a_private_search(llm, with_orders):
    llm.will(means(act("orders", "start", "my_orders")))
    assert "not_understood" in with_orders.acts("orders")
