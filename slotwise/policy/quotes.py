"""What a reply quotes: the text that answers a question, and that for which a row was chosen."""

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.events import Wished
from slotwise.dialog.schema import Search
from slotwise.policy.plan import Plan

ROWS_QUOTED = 3  # of a list

_PRESENTING = (Say.OFFER, Say.LIST, Say.NEAR_MISS, Say.EXPLAIN)


def answer_questions(plan: Plan) -> None:
    """Those that no column answers, and the wishes that no row's text meets."""
    state, topic = plan.state, plan.state.topic(plan.schema)
    questions = [act.name for act in state.acts(User.QUESTION) if act.name]
    answers = [plan.answers[each] for each in state.questions if each in plan.answers]
    for quote, row in answers:
        task = topic.name if topic and row else None
        plan.say(Say.QUOTE, task, quote.column, quote=quote, rows=(row,) if row else ())
    if any(act.slot is None for act in state.acts(User.REQUEST)) and not answers:
        kind = Say.NO_SUCH_COLUMN if topic or not questions else Say.UNKNOWN
        plan.say(kind, topic.name if topic else None)
    elif not plan.answers.keys() >= {*questions}:
        plan.say(Say.UNKNOWN)
    for act in state.acts(User.WISH):
        if act.name and not act.task:
            plan.say(Say.UNKNOWN, values=(act.name,))


def drop_unmet_wish(plan: Plan, search: Search) -> None:
    """An earlier wish gives way to constraints that leave no row for it."""
    if plan.state.task(search.name).wish and not plan.lookups[search.name].heeds_wish:
        plan.publish(Wished(search.name, None))
        plan.say(Say.WISH_DROPPED, search.name)


def give_grounds(plan: Plan) -> None:
    """After the rows that were found for a wish, the sentences that they were found by."""
    acts: list[BotAct] = []
    for act in plan.acts:
        acts.append(act)
        if act.type in _PRESENTING and (lookup := plan.lookups.get(act.task or "")):
            quotes = filter(None, (lookup.grounds.get(row.key) for row in act.rows[:ROWS_QUOTED]))
            acts += (BotAct(Say.QUOTE, act.task, each.column, quote=each) for each in quotes)
    plan.acts = acts
