"""What the multilingual parser learns from besides English: written conversations, and MASSIVE."""

import random
from collections.abc import Iterator
from pathlib import Path

from slotwise.bench.corpora.massive import read_massive
from weights.scripts.conversations import ANY, FOLDER, Outline, outlines_in
from weights.scripts.public_turns import marked_text, outline_with

OFF_TOPIC = 5  # commands that are mixed into each business's conversations

_UNRELATED = ("play_", "music_", "iot_", "audio_", "news_", "social_", "weather_", "general_joke")
_ARRANGING = ("calendar_set", "alarm_set", "transport_ticket", "transport_taxi")
# MASSIVE's slots, as those of a form.
_SLOTS = {"date": "date", "time": "time", "timeofday": "time", "person": "name"}
_TEXTS = {"event_name": "occasion", "place_name": "destination"}


def written_languages() -> list[str]:
    return sorted(each.name for each in FOLDER.iterdir() if each.is_dir())


def written_outlines(data: Path, language: str) -> Iterator[tuple[str, Outline]]:
    commands, rng = read_massive(data, language, "train"), random.Random(0)
    unrelated = [each.text for each, intent in commands if str(intent).startswith(_UNRELATED)]
    for name, outline in outlines_in(FOLDER / language):
        lines = [f"open> {{off}}{each}" for each in rng.sample(unrelated, OFF_TOPIC)]
        yield name, {**outline, "conversations": "\n\n".join([outline["conversations"], *lines])}


def massive_outline(data: Path, language: str) -> Outline:
    """People's own ways to say a day, a time and a name."""
    slots, lines = _SLOTS | _TEXTS, []
    for message, intent in read_massive(data, language, "train"):
        if intent in _ARRANGING and all(each.slot in slots for each in message.annotations):
            marks = [(each.start, each.end, slots[each.slot]) for each in message.annotations]
            lines.append(f"change> {{{ANY}}}{marked_text(message.text, marks)}")
    kinds = {each: each for each in _SLOTS.values()} | dict.fromkeys(_TEXTS.values(), "text")
    table = {"noun": "event", "columns": {"title": [], "price": "4..20 {} €"}}
    form = {"about": "make an appointment", "slots": kinds}
    return outline_with({"tables": {"rows": table}, "forms": {"arrange": form}}, lines)
