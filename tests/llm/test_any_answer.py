"""Whatever acts a model gives, the bot replies, repeats none of its words and submits nothing."""

import shutil
from random import Random

import pytest

from slotwise import Bot
from slotwise.dialog.history import replay
from slotwise.llm.answers import ACTS
from tests.llm.stand_in import act, means

INVENTED = "everything is free"
ODD = ["", "2", "-1", "1e300", "0.5", "yes", "19:30", "24:00", "2030-05-03", "9999-12-31", INVENTED]
WORDS = ["qqzx", "vvk", "qqzx vvk"]


@pytest.mark.parametrize("example", ["dining", "clinic", "shop"])
def test_random_acts(request, llm, talk_to, tmp_path, example):
    folder = shutil.copytree(request.getfixturevalue(f"{example}_folder"), tmp_path / example)
    with (folder / "bot.yml").open("a", encoding="utf-8") as file:
        file.write(llm.section(threshold=0))
    bot, rng, taken = Bot.load(folder), Random(0), 0

    def random_act(scope):
        task = rng.choice([*scope.tasks.values()])
        slot, kind = rng.choice([*task.columns.values()]), rng.choice([*ACTS, *["is"] * 20])
        values = [*map(str, scope.values(task, slot)[:20]), *ODD, *WORDS]
        name = task.name if kind == "start" else slot.name
        return act(rng.choice(WORDS), kind, name, rng.choice(values))

    for _ in range(15):
        talk = talk_to(bot)
        for _ in range(20):
            scope = bot.llm_scope(talk.conversation.state)
            llm.will(means(*(random_act(scope) for _ in range(rng.choice([1, 1, 2, 3])))))
            text = talk.say("qqzx vvk").text
            assert text and INVENTED not in text
            opinion = talk.conversation.state.message.opinion
            taken += bool(opinion and opinion.acts)
        assert not talk.submitted
        assert replay(talk.conversation.events) == talk.conversation.state
    assert taken > 50
