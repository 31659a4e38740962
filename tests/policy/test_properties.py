"""What must hold whatever the user says, and however the actions turn out."""

from datetime import UTC, datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import DontCare, Either, NoneOf, OneOf, Range, exactly
from slotwise.dialog.events import CallFinished, Understood
from slotwise.dialog.history import dump_events, dump_state, load_events, load_state, replay
from slotwise.dialog.messages import Message
from slotwise.dialog.reply import reply_of
from slotwise.dialog.state import State
from slotwise.kb.memory_table import row_at
from slotwise.kb.ranking import measure

START = State(clock=datetime(2030, 5, 1, 12, tzinfo=UTC))
TASKS = ["find", "lodge", "book", "stay", "order"]
# Of each form's slot, the values to say: the first two are valid.
VALUES = {
    "book": {"people": [2, 12, 0, 13, 2.5, "x"], "day": ["2030-05-01", "2030-06-01", "2029-01-01"]},
    "stay": {"nights": [1, 2, "x"], "late": [True, False, 1.5], "cot": [False, True]},
    "order": {
        "size": ["S", "L", "XL"],
        "sauce": ["tomato", "none"],
        "count": [1, 5, 6],
        "deliver": [False, True],
        "street": ["Kiln Road", "{0}"],
        "note": ["hot", "0"],
    },
}
WISHES = {
    ("find", "food"): [exactly("thai"), exactly("corsican"), NoneOf(("italian",))],
    ("find", "area"): [exactly("north"), OneOf(("east", "west"))],
    ("find", "price"): [
        Range(below=20),
        Range(min=21),
        Range(max=5),
        Either((Range(below=10), Range(above=21))),
    ],
    ("find", "parking"): [exactly(True), exactly(False)],
    ("lodge", "area"): [exactly("North")],
    ("lodge", "price"): [exactly("cheap")],
    ("lodge", "stars"): [Range(min=4)],
} | {
    (task, slot): [*map(exactly, values), NoneOf((values[0],))]
    for task, slots in VALUES.items()
    for slot, values in slots.items()
}
ABOUT_A_SLOT = [User.FORGET, User.SAME, User.REQUEST, User.OPTIONS, User.LOWEST, User.HIGHEST]
ABOUT_A_SLOT += [User.LESS, User.MORE, User.AVERAGE, User.RANGE, User.TOTAL]
BARE = [each for each in User if each not in (*ABOUT_A_SLOT, User.INFORM, User.START, User.FAQ)]
YES = UserAct(User.AFFIRM)


def named(task, name):
    return UserAct(User.CHOOSE, task, "name", exactly(name))


def complete(task, *more):
    slots = VALUES[task].items()
    informs = [UserAct(User.INFORM, task, slot, exactly(values[0])) for slot, values in slots]
    return [UserAct(User.START, task), *informs, *more]


INFORMS = [
    UserAct(User.INFORM, task, slot, wish, score=score)
    for (task, slot), wishes in WISHES.items()
    for wish in (*wishes, DontCare())
    for score in (1, 0.45)
]
ACTS = st.one_of(
    st.sampled_from(INFORMS),
    st.sampled_from([UserAct(each) for each in BARE]),
    st.sampled_from([UserAct(each, *slot) for each in ABOUT_A_SLOT for slot in WISHES]),
    st.sampled_from([UserAct(User.START, task, score=s) for task in TASKS for s in (1, 0.4)]),
    st.sampled_from([UserAct(User.CHOOSE, t, position=n) for t in TASKS[:2] for n in (1, -1, 9)]),
    st.sampled_from([named("find", "Lotus"), named("find", "Nowhere"), named("lodge", "Kiln")]),
    st.sampled_from([YES, UserAct(User.DENY), UserAct(User.FAQ, name="dogs")]),
)
COMPLETE = [
    complete("book", named("find", "Roma")),
    complete("stay", named("lodge", "Mint")),
    complete("order"),
]
ALL_BUT_ONE = [
    [odd if (act.task, act.slot) == (odd.task, odd.slot) else act for act in acts]
    for acts in COMPLETE
    for odd in INFORMS
    if odd.task == acts[0].task and odd.score == 1
]
MESSAGES = st.one_of(
    st.sampled_from(ALL_BUT_ONE),
    st.lists(ACTS, max_size=3, unique=True),
    st.builds(lambda act: [act], ACTS),
    st.sampled_from([*COMPLETE, [YES], [YES], [YES]]),
    st.builds(lambda act: [YES, act], ACTS),
)
ANSWERS = st.sampled_from(
    [
        *[{}] * 5,
        {"outcome": "failed"},
        {"outcome": "unknown"},
        {"messages": (Message("Fine."),)},
        {"follow_up": "action_do"},
        {"slots": {"nights": None, "vip": [1]}},
        {"ask": "cot"},
        {"stop_form": True},
        {"restart": True},
        {"reset_slots": True},
        {"start": "book"},
        {"start": "find", "slots": {"price": "free"}},
    ]
)


def check_submission(bot, call, asked, state, attempted):
    form, values = bot.schema.forms[call.task], dict(call.values)
    for name, slot in form.slots.items():
        if slot.source:
            assert values[name] in bot.bus.stages["kb"].values(slot.source, "name")
        elif name == "street" and not values["deliver"]:
            assert name not in values
        elif name in values or not slot.optional:
            assert values[name] in VALUES[call.task][name][:2]
    if form.confirm or call.task in attempted:
        assert state.acts(User.AFFIRM)
        assert not state.acts(User.DENY)
        assert asked.task == call.task
        assert asked.filled == values
        assert asked.type is Say.CONFIRM or attempted[call.task] == values


def _is_beyond(search, row, act):
    slot = search.slots[act.slot]
    own, other = (measure(slot, each.cells[act.slot]) for each in (row, act.rows[0]))
    return own > other if act.manner == "highest" else own < other


def check_claims(bot, state):
    for act in state.decided:
        if act.type is Say.DONE:
            assert [each.outcome for each in state.results(act.task, "submit")] == ["ok"]
        if search := bot.schema.searches.get(act.task):
            table, wishes = bot.definition.tables[search.table], state.task(act.task).constraints
            rows = [row_at(table, position, search.columns) for position in range(len(table))]
            matches = [r for r in rows if all(w.admits(r.cells[s]) for s, w in wishes.items())]
            assert all(row in rows for row in act.rows)
            if act.type is Say.OFFER or (act.type is Say.LIST and act.manner != "named"):
                assert all(row in matches for row in act.rows)
            if act.type in (Say.COUNT, Say.OFFER, Say.LIST) and not act.manner:
                assert act.count == len(matches)
            if act.type is Say.NO_MATCH and act.slot:
                assert not any(_is_beyond(search, row, act) for row in matches)
            elif act.type in (Say.NO_MATCH, Say.NEAR_MISS):
                assert not matches


@settings(
    max_examples=500, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(MESSAGES, min_size=4, max_size=14), st.data())
def test_any_conversation_is_safe_honest_and_replayable(town, messages, data):
    state, history, attempted = START, [], {}
    for acts in messages:
        asked, submitted = state.question, []
        step = town.bus.run(state, Understood(tuple(acts)))
        history += step.events
        # A form that was dropped and begun again is a new request.
        still_open = () if step.state.acts(User.RESTART) else step.state.progress.tasks
        closed = [each.task for each in step.state.closed]
        attempted = {t: v for t, v in attempted.items() if t in still_open and t not in closed}
        while call := step.state.pending:
            answer = {"outcome": "ok", **data.draw(ANSWERS)}
            if call.purpose == "submit":
                check_submission(town, call, asked, step.state, attempted)
                assert call.task not in submitted
                submitted.append(call.task)
                attempted[call.task] = dict(call.values)
            step = town.bus.run(step.state, CallFinished(call, **answer))
            history += step.events
            attempted = {t: v for t, v in attempted.items() if step.state.task(t).attempted}
        state = step.state
        assert step.events[-1].text.strip()
        assert reply_of(town.schema, state).acts
        if not any(act.type is Say.REPEAT for act in step.events[-2].acts):
            check_claims(town, state)
    assert replay(history, START) == state
    assert replay(load_events(dump_events(history)), START) == state
    assert load_state(dump_state(state)) == state
