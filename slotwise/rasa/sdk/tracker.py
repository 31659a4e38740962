"""The conversation as the tracker that a rasa-sdk action is given."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.bookings import REFERENCE
from slotwise.dialog.flows import SESSION_START, UNCLEAR
from slotwise.dialog.forms import filled
from slotwise.dialog.schema import Form, ResponseVariant, Schema, Task
from slotwise.dialog.state import State
from slotwise.rasa.sdk.domain import REQUESTED_SLOT, response_of

LISTEN = "action_listen"
FALLBACK = "nlu_fallback"
SESSION_METADATA = "session_started_metadata"
EVENTS_SENT = 1000  # the latest ones, so that a call costs no more late in a long conversation

Json = dict[str, Any]


def tracker_of(
    schema: Schema,
    call: events.CallRequested,
    state: State,
    conversation_id: str,
    history: Sequence[events.Event],
) -> Json:
    # Rasa has closed a form by the time that the action which submits it runs.
    loop = {"validate": call.task, "submit": None}.get(call.purpose, state.active)
    loop = loop if loop in schema.forms else None
    question = state.question
    asking = question and question.type is Say.ASK and question.task == loop
    requested = {REQUESTED_SLOT: question.slot if question and asking else None}
    past, slots = _translate(schema, history[-EVENTS_SENT:]), _slots(schema, call, state)
    if call.purpose == "validate":
        # The candidates are the unbroken run of slot events at the end.
        candidates = {name: slots.get(name, value) for name, value in call.values.items()}
        past += [*_slot_events(requested), _action(call.task), *_slot_events(candidates)]
    # From the history, since a turn that a reminder opens has no message.
    latest = next((each for each in reversed(history) if isinstance(each, events.UserSaid)), None)
    return {
        "sender_id": (latest and latest.sender) or conversation_id,
        "slots": slots | _session_metadata(state, history) | requested,
        "latest_message": parse_of(schema, state.message, state.heard),
        "events": past,
        "active_loop": {"name": loop} if loop else {},
        "latest_action_name": next(
            (event["name"] for event in reversed(past) if event["event"] == "action"), LISTEN
        ),
    }


def _slots(schema: Schema, call: events.CallRequested, state: State) -> Json:
    slots: Json = {name: None for task in schema.tasks.values() for name in task.slots}
    slots |= dict.fromkeys(schema.script.slots) | dict(state.progress.slots)
    tasks = schema.described.tasks
    for name in (*state.progress.tasks, *state.stack):
        if name in tasks:  # a stored conversation may outlive a task
            own = _values(tasks[name], state)
            slots |= {slot: each for slot, each in own.items() if slot not in schema.script.slots}
    if called := tasks.get(call.task or ""):
        slots |= dict.fromkeys(called.slots) | _values(called, state) | dict(call.values)
    if booking := call.booking:
        saved = {} if call.task == booking.task else dict(booking.values)
        slots |= saved | {REFERENCE: booking.reference}
    return slots


def _session_metadata(state: State, history: Sequence[events.Event]) -> Json:
    """That of the message which opened the session, as a slot, if the history goes back so far."""
    awaited = sum(isinstance(each, events.Understood) for each in history) >= state.turn
    metadata, is_opening = None, False
    for event in history:
        if isinstance(event, events.UserSaid):
            is_opening = event.text.strip().startswith(f"/{SESSION_START}")
            if awaited or is_opening:
                metadata, awaited = event.metadata or metadata, False
        elif isinstance(event, events.Restarted):
            awaited = event.expired or not is_opening
    is_known = metadata and SESSION_METADATA not in state.progress.slots
    return {SESSION_METADATA: metadata} if is_known else {}


def _values(task: Task, state: State) -> Json:
    if isinstance(task, Form):
        return filled(task, state)
    return {slot: each.as_json() for slot, each in state.task(task.name).constraints.items()}


def parse_of(schema: Schema, message: events.UserSaid | None, acts: Sequence[UserAct]) -> Json:
    scores: dict[str, float] = {}
    # Rasa has one intent to a message, and a task or an FAQ says more than an "inform" does.
    intents = (act for act in acts if act.type is not User.ENTITY)
    for act in sorted(intents, key=lambda act: (not _names_intent(act), -act.score)):
        scores.setdefault(_names_intent(act) or act.type, act.score)
    # A retrieval intent, such as "faq", stands for all of its responses, such as "faq/dogs".
    retrieved = {
        name: score for name, score in scores.items() if "/" in name and name in schema.faq
    }
    ranked: dict[str, float] = {}
    for name, score in (scores or {FALLBACK: 1.0}).items():
        ranked.setdefault(name.partition("/")[0] if name in retrieved else name, score)
    ranking = [{"name": name, "confidence": score} for name, score in ranked.items()]
    return {
        "text": message.text if message else "",
        "intent": ranking[0],
        "intent_ranking": ranking,
        "entities": [entity for act in acts if (entity := _entity(act))],
        "metadata": dict(message.metadata) if message else {},
        **({"response_selector": _response_selector(schema, retrieved)} if retrieved else {}),
    }


def _response_selector(schema: Schema, scores: Mapping[str, float]) -> Json:
    """Rasa has a selector for each retrieval intent, or else one for them all: here are both."""
    intents = sorted({name.partition("/")[0] for name in schema.faq if "/" in name})
    selectors: Json = {"all_retrieval_intents": intents}
    for name, score in scores.items():
        ranked = {"confidence": score, "intent_response_key": name}
        responses = [response_of(ResponseVariant(schema.faq[name].answer))]
        best = {"responses": responses, **ranked, "utter_action": f"utter_{name}"}
        for key in ("default", name.partition("/")[0]):
            selectors.setdefault(key, {"response": best, "ranking": []})["ranking"].append(ranked)
    return selectors


def _names_intent(act: UserAct) -> str | None:
    if act.type is User.INTENT:
        return FALLBACK if act.name == UNCLEAR else act.name
    return {User.START: act.task, User.FAQ: act.name}.get(act.type) if act.score > 0.5 else None


def _entity(act: UserAct) -> Json | None:
    if not (act.slot and act.constraint):
        return None
    value = act.constraint.as_json()
    entity = {"entity": act.slot, "value": value, "confidence_entity": act.score}
    if act.type is User.ENTITY:  # "city.origin" is a city in the role of origin
        parts = zip(("entity", "role", "group"), act.slot.split("."), strict=False)
        entity |= {key: part for key, part in parts if part}
        if act.name:  # as Duckling has it
            detail = "grain" if isinstance(value, str) else "unit"
            entity["additional_info"] = {"type": "value", "value": value, detail: act.name}
    return entity | ({"start": act.span[0], "end": act.span[1]} if act.span else {})


def _translate(schema: Schema, history: Sequence[events.Event]) -> list[Json]:
    translated: list[Json] = []
    message, timestamp = None, None
    for event in history:
        if isinstance(event, events.UserSaid | events.ReminderFired):
            message = event if isinstance(event, events.UserSaid) else None
            timestamp = event.clock.timestamp()
        translated += [each | {"timestamp": timestamp} for each in _event(schema, event, message)]
    return translated


def _event(schema: Schema, event: events.Event, message: events.UserSaid | None) -> Iterator[Json]:
    match event:
        case events.Understood():
            parsed = parse_of(schema, message, event.acts)
            yield _action(LISTEN)
            yield {
                "event": "user",
                "text": parsed["text"],
                "parse_data": parsed,
                "metadata": parsed["metadata"],
                "input_channel": (message and message.channel) or "slotwise",
            }
        case events.BeliefUpdated():
            for beliefs in event.changes.values():
                for slot, belief in beliefs.items():
                    yield from _slot_events({slot: belief.likeliest and belief.likeliest.as_json()})
        case events.SlotsSet():
            yield from _slot_events(event.values)
        case events.TaskClosed() if event.task in schema.described.tasks:
            yield from _slot_events(dict.fromkeys(schema.tasks[event.task].slots))
        case events.CallFinished() if event.call.action:
            yield _action(event.call.action)
        case events.Restarted():
            yield {"event": "restart"}
        case events.BotSaid():
            yield {"event": "bot", "text": event.text, "data": {}, "metadata": {}}


def _action(name: str | None) -> Json:
    return {"event": "action", "name": name}


def _slot_events(values: Mapping[str, Any]) -> list[Json]:
    return [{"event": "slot", "name": name, "value": value} for name, value in values.items()]
