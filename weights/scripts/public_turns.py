"""People's own words, from public corpora, as outlined businesses with marked turns.

A turn is taken only if all that it says can be marked. Restaurants are kept as a test of an unseen
domain, so even a passing mention is left out.
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from slotwise.bench.corpora.files import read_json, read_text
from slotwise.bench.corpora.nlupp import read_folds
from slotwise.bench.corpora.sgd import DONTCARE, Json, SgdSplit, turn_pairs
from weights.scripts.conversations import ANY, Business, Outline

DINING = re.compile(r"restaurant|\b(food|eat|dine|dining|dinner|lunch)\b", re.IGNORECASE)
TURNS = 400  # of one service, of which an epoch draws a few
LISTED = 8  # of a column's values; the others stand for those that a table lacks
WIKI_TABLES = 1_500  # those with the most questions

Mark = tuple[int, int, str]  # where it is, and what goes in the round brackets

_LONE_ACTS = {
    "AFFIRM": "yes",
    "NEGATE": "no",
    "THANK_YOU": "thank",
    "GOODBYE": "bye",
    "REQUEST_ALTS": "other",
}
_BOUNDS = {"after": " above", "before": " below", "by": " at_most", "least": " at_least"}
_NLUPP_SLOTS = {
    **dict.fromkeys(("date", "date_from", "date_to"), "date"),
    **dict.fromkeys(("people", "adults", "kids", "rooms"), "integer"),
    **{"time": "time", "person_name": "name"},
}
_NLUPP_INTENTS = {
    ("affirm",): "propose> {yes}",
    ("deny",): "propose> {no}",
    ("dont_know",): "propose> {unsure}",
    ("greet",): "open> {greet}",
    ("thank",): "offer> {thank}",
    ("end_call",): "done> {bye}",
    ("repeat",): "offer> {repeat}",
    ("handoff",): "open> {human}",
    ("booking", "cancel_close_leave_freeze"): "open> {cancel_mine}",
    ("booking", "change"): "open> {change_mine}",
    ("booking", "make_open_apply_setup_get_activate"): "open> {start:stay}",
    (): "change> {fill}",
}


def public_outlines(data: Path) -> Iterator[tuple[str, Outline]]:
    split = SgdSplit(data, "train")
    yield from _services(islice(split.dialogs(), 0, None, 3), split.slots)
    schemas = read_json(data, "multiwoz", "schema-2.2.json")
    slots = {
        each["service_name"]: {slot["name"].partition("-")[2]: slot for slot in each["slots"]}
        for each in schemas
    }
    lines = read_text(data, "multiwoz", "train-2.2-subset.jsonl").splitlines()
    yield from _services(map(json.loads, lines[::2]), slots)
    yield "nlupp", _stays([*_nlupp(data)])
    yield "star", _stays([*_star(data)])
    yield from _wikisql(data)


def _services(
    dialogs: Iterable[Json], slots: Mapping[str, Mapping[str, Json]]
) -> Iterator[tuple[str, Outline]]:
    """SGD and MultiWOZ 2.2 share a format. A service becomes a table."""
    turns: dict[str, list[tuple[str, Json]]] = defaultdict(list)
    for dialog in dialogs:
        said = (turn["utterance"] for turn in dialog["turns"])
        if not DINING.search(" ".join([*dialog["services"], *said])):
            for system, user in turn_pairs(dialog):
                if len(user["frames"]) == 1:
                    turns[user["frames"][0]["service"]].append((_move(system), user))
    for name, own in turns.items():
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for _, user in own:
            for slot, value in _informed(user):
                seen[slot][value] += value != DONTCARE
        columns = {
            slot: kind
            for slot in seen
            if slot in slots[name] and (kind := _kind(slot, +seen[slot]))
        }
        noun = name.split("_")[0].lower().removesuffix("s")
        lines = (_service_line(move, user, columns) for move, user in own)
        table = {"noun": noun, "columns": {"listing": [], **columns}}
        if columns:
            yield name, outline_with({"tables": {"rows": table}}, filter(None, lines))


def _move(system: Json | None) -> str:
    acts = [act for frame in system["frames"] for act in frame["actions"]] if system else []
    asked = [act["slot"] for act in acts if act["act"] == "REQUEST"]
    if len(asked) == 1:
        return f"ask:{asked[0]}"
    return "confirm" if any(e["act"] == "CONFIRM" for e in acts) else "offer" if system else "open"


def _informed(user: Json) -> list[tuple[str, str]]:
    acts = (act for act in user["frames"][0]["actions"] if act["act"] == "INFORM")
    return [(act["slot"], str(act.get("value") or act["values"][0]).lower()) for act in acts]


def _kind(slot: str, values: Counter[str]) -> Any:
    if not values or values.keys() & {"true", "false", "yes", "no"}:
        return None
    if all(value.isdigit() for value in values):
        return f"{min(map(int, values))}..{max(map(int, values))}"
    if re.search("date|day", slot):
        return "date"
    if re.search("time|leaveat|arriveby", slot):
        return "time"
    is_worded = sum(not re.search(r"\d", value) for value in values) > 0.8 * len(values) > 1
    return [value for value, _ in values.most_common(LISTED)] if is_worded else None


def _service_line(move: str, user: Json, columns: Mapping[str, Any]) -> str | None:
    text, acts = user["utterance"], {act["act"] for act in user["frames"][0]["actions"]}
    is_one_clause = not re.search(r"[.,?!] *\w", text)
    if is_one_clause and len(acts) == 1 and (intent := _LONE_ACTS.get(next(iter(acts)))):
        return f"{move}> {{{intent}}}{text}"
    marks = []
    for slot, value in _informed(user):
        found = list(re.finditer(rf"\b{re.escape(value)}(ly)?\b", text, re.IGNORECASE))
        if len(found) != 1 or slot not in columns:
            return None
        start, end = found[0].span()
        if isinstance(columns[slot], list):
            marks.append((start, end, f"{slot}={value if value in columns[slot] else '?'}"))
        else:
            cue = "".join(text[:start].lower().split()[-1:])
            marks.append((start, end, slot + _BOUNDS.get(cue, "")))
    is_whole = marks and "REQUEST" not in acts and not re.search(r"\b(not|no|n't)\b|n't", text)
    return f"{move}> {{{ANY}}}{marked_text(text, marks)}" if is_whole else None


def _nlupp(data: Path) -> Iterator[str]:
    for message in (each for fold in read_folds(data, "hotels") for each in fold):
        opening = _NLUPP_INTENTS.get(tuple(sorted(message.get("intents", ()))))
        marks = [(*each["span"], slot) for slot, each in message.get("slots", {}).items()]
        if opening and (marks or "intents" in message):
            yield opening + marked_text(message["text"], marks)


def _star(data: Path) -> Iterator[str]:
    """Answers to a question for the user's name, where the wizard's next query shows the name."""
    for line in read_text(data, "star", "dialogues.jsonl").splitlines()[::3]:
        events = json.loads(line)["Events"]
        constraints = (each for event in events for each in event.get("Constraints", ()))
        names = [
            name.strip('"')
            for constraint in constraints
            for key, name in constraint.items()
            if key
            in ("CustomerName", "PatientName", "FullName", "RenterName", "GuestName", "HostName")
        ]
        for before, event in pairwise(each for each in events if each["Agent"] != "UserGuide"):
            text = event.get("Text", "")
            is_answer = before.get("ActionLabel") == "ask_name" and event["Agent"] == "User"
            found = re.search(re.escape(names[0]), text, re.IGNORECASE) if names else None
            if is_answer and found and found[0] and len(text.split()) < 8:
                marked = marked_text(text, [(*found.span(), "person_name")])
                yield f"ask:person_name> {{{ANY}}}{marked}"


def _stays(lines: Iterable[str]) -> Outline:
    table = {"noun": "hotel", "columns": {"title": [], "price": "40..200 £{}"}}
    form = {"about": "book a stay", "slots": _NLUPP_SLOTS}
    return outline_with({"tables": {"rows": table}, "forms": {"stay": form}}, lines)


def _wikisql(data: Path) -> Iterator[tuple[str, Outline]]:
    questions = defaultdict(list)
    for question in map(json.loads, read_text(data, "wikisql", "questions.jsonl").splitlines()):
        if question["split"] == "train" and not question["agg"]:
            questions[question["table_id"]].append(question)
    most = set(sorted(questions, key=lambda table: -len(questions[table]))[:WIKI_TABLES])
    for table in map(json.loads, read_text(data, "wikisql", "tables.jsonl").splitlines()):
        if table["id"] not in most:
            continue
        names = {each: "_".join(re.findall("[a-z]+", each)) for each in table["header"]}
        columns = {
            name: kind
            for name, cells in zip(names.values(), zip(*table["rows"], strict=True), strict=False)
            if name and (kind := _kind("", Counter(cells)))
        }
        lines = (_wiki_line(each, names, columns) for each in questions[table["id"]])
        outlined = {"noun": "entry", "columns": {"entry": [], **columns}}
        outline = outline_with({"tables": {"rows": outlined}}, filter(None, lines))
        if outline["conversations"].count(">") > 6:
            yield f"wiki{table['id']}", outline


def _wiki_line(question: Json, names: Mapping[str, str], columns: Mapping[str, Any]) -> str | None:
    text, wanted = (
        question["question"],
        [(question["select"], f"{names[question['select']]} request")],
    )
    for each in question["conds"]:
        name, value = names[each["column"]], str(each["value"]).lower()
        if isinstance(columns.get(name), list):
            name += f"={value if value in columns[name] else '?'}"
        wanted.append((value, name + {"=": "", ">": " above", "<": " below"}[each["op"]]))
    found = [re.search(rf"\b{re.escape(words)}\b", text, re.IGNORECASE) for words, _ in wanted]
    marks = [(*place.span(), mark) for place, (_, mark) in zip(found, wanted, strict=True) if place]
    return f"open> {{{ANY}}}{marked_text(text, marks)}" if all(found) else None


def marked_text(text: str, marks: Sequence[Mark]) -> str:
    for start, end, mark in sorted(marks, reverse=True):
        text = f"{text[:start]}[{text[start:end]}]({mark}){text[end:]}"
    return " ".join(text.split())


def outline_with(outline: Outline, lines: Iterable[str]) -> Outline:
    """With a sample of the lines that pass the check, each as a conversation of its own."""
    business, kept = Business(outline), []
    for line in dict.fromkeys(lines):
        try:
            business.turn(line)
        except ValueError:
            continue
        kept += [] if DINING.search(line) else [line]
    sample = random.Random(0).sample(kept, min(len(kept), TURNS))
    return {**outline, "meanings": "", "conversations": "\n\n".join(sample)}
