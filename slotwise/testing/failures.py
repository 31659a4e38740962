"""Failed simulated dialogs as scripted tests, which fail until the bot is mended."""

from collections.abc import Iterator
from typing import Any

from slotwise.dialog.acts import User
from slotwise.dialog.schema import Schema
from slotwise.simulator.dialog import Episode, Turn
from slotwise.simulator.line import CLOCK
from slotwise.testing.simulation import text_of
from slotwise.testing.writing import inline


def scenario_of(schema: Schema, episode: Episode) -> dict[str, Any]:
    """Each typed turn expects what the user had said so far. A misheard act cannot be expected to
    be put right at once, so on acts only the last turn does."""
    assert episode.failure
    turns = []
    for turn in episode.turns:
        is_checked = isinstance(turn.message, str) or turn is episode.turns[-1]
        expected = dict(_expected(schema, turn)) if is_checked else {}
        turns.append({"user": text_of(turn.message), **expected})
    forms = schema.forms.values()
    actions = [each for form in forms for each in (form.action or form.name, form.validate) if each]
    return {
        "name": f"seed {episode.seed}: {episode.failure}",
        "clock": f"{CLOCK:%Y-%m-%d %H:%M}",
        **({"actions": inline(dict.fromkeys(actions, "ok"))} if actions else {}),
        "turns": turns,
    }


def _expected(schema: Schema, turn: Turn) -> Iterator[tuple[str, Any]]:
    if turn.task in turn.reply.state or turn.task in schema.searches:
        yield "state", inline({turn.task: turn.told})
    if requested := [act.slot for act in turn.meant if act.type is User.REQUEST]:
        yield "requested", inline(requested)
