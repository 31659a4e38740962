"""Decides from the whole message whether it agrees, calls something off, or means nothing.

The tagger reads a message word by word, and finds a yes in "ok wait" and a number in "back in 10
minutes". Whatever would go ahead, cancel or start something is therefore checked against the
bot's last move.
"""

import re
from collections.abc import Sequence

from slotwise.dialog.acts import BASKET_EDITS, BotAct, Say, User, UserAct
from slotwise.dialog.constraints import DontCare, OneOf, Range, exactly, values_in
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.dialog.state import State
from slotwise.language.dates import Period
from slotwise.language.times import Moment
from slotwise.language.tokens import tokenize
from slotwise.nlu.amounts import SlotReader
from slotwise.nlu.reactions import SAME, Prompt, Reaction, ReactionClassifier, Verdict
from slotwise.values import ENUMERATED, SlotType, items_of

CONSENT = 0.9  # the least chance of a yes: asking again costs a turn, and a wrong booking far more
PLAINLY = 0.8  # to overrule the tagger
LIKELIER = 0.5
SUSPECTED = 0.2

Acts = Sequence[UserAct]

_YES_OR_NO = (Say.PROPOSE, Say.RESUME, Say.CHECK_OUT)
_STANCES = (User.AFFIRM, User.DENY)
_ACTING = (User.INFORM, User.START, User.CHOOSE, User.CANCEL, User.RESTART, User.AFFIRM)


class ReactionCheck:
    def __init__(
        self, text: str, state: State, schema: Schema, reactions: ReactionClassifier
    ) -> None:
        self._judge = reactions.judge
        self._text, self._state, self._schema = text, state, schema
        self._words = schema.language.words
        self._question, self._asked = state.question, state.asked_slot(schema)
        waiting = [name for name in state.stack if name in schema.forms]
        self._form = schema.forms[waiting[-1]] if waiting else None

    def revised(self, acts: Acts) -> Acts | None:
        """What the message means, or None if the tagger's acts stand."""
        is_read_back = self._question and self._question.type in (Say.CONFIRM, Say.RETRY)
        if (answer := self.of_forms(acts)) is not None or (is_read_back and self._form):
            return answer
        if self._starts_an_errand(acts):
            return acts
        return self._of_finished(acts) or self._of_task(acts)

    def of_forms(self, acts: Acts) -> Acts | None:
        """The same, but only for an answer to a form's question."""
        question, asked = self._question, self._asked
        if any(act.type in BASKET_EDITS and (act.constraint or act.position) for act in acts):
            return [act for act in acts if act.type not in _STANCES]  # "drop the mug" is no stop
        form = self._schema.forms.get(question.task or "") if question else None
        if form and question and question.type in (Say.CONFIRM, Say.RETRY):
            return self._at_read_back(form, question, acts)
        if any(self._checks_out(act) for act in acts):
            return acts  # "check out" is no "let me check"
        is_feature = asked and asked.type is SlotType.BOOLEAN
        is_yes_no = question and (question.type in _YES_OR_NO or is_feature)
        if form and is_yes_no and (stance := self._stance(form, acts)) is not None:
            return stance
        return self._declined(form, asked, acts) if form and asked else None

    def _checks_out(self, act: UserAct) -> bool:
        form = self._schema.forms.get(act.task or "") if _starts(act) else None
        if self._form or not (form and self._state.task(form.name).basket.lines):
            return False
        return self._judge(Prompt.OPEN, form.about, self._text)[Reaction.STOP] < LIKELIER

    def _starts_an_errand(self, acts: Acts) -> bool:
        """To cancel a booking is a task of its own, and does not stop the one under way."""
        forms = self._schema.forms
        return any(
            _starts(a) and a.task and a.task in forms and forms[a.task].manages for a in acts
        )

    def of_flows(self, acts: Acts) -> Acts:
        """The builder's intents, with the answers and commands that every bot understands."""
        state, question = self._state, self._question
        form = self._schema.forms.get(question.task or "") if question else None
        if form and question and question.type in (Say.CONFIRM, Say.RETRY, Say.RESUME):
            verdict = self._judge(Prompt.CONFIRM, form.about, self._masked(question, acts))
            if verdict[Reaction.YES] >= CONSENT:
                return [UserAct(User.AFFIRM)]
            for reaction, act in ((Reaction.NO, User.DENY), (Reaction.UNSURE, User.HESITATE)):
                if verdict[reaction] > LIKELIER and not any(a.type is User.ENTITY for a in acts):
                    return [UserAct(act)]
        if not (state.active or (state.undo and self._schema.tasks)):
            return acts
        task = self._schema.tasks[state.active or next(iter(self._schema.tasks))]
        verdict = self._judge(Prompt.OPEN, task.about, self._text)
        if verdict[Reaction.UNDO] > CONSENT:
            return [*acts, UserAct(User.UNDO)]
        is_stop = state.active and verdict[Reaction.STOP] > CONSENT
        return [*acts, UserAct(User.CANCEL)] if is_stop else acts

    def _at_read_back(self, form: Form, question: BotAct, acts: Acts) -> Acts | None:
        verdict = self._judge(Prompt.CONFIRM, form.about, self._masked(question, acts))
        if verdict[Reaction.YES] >= CONSENT and not self._names_another_day(form, question):
            return [UserAct(User.AFFIRM)]
        unheard = (User.AFFIRM,) if verdict.chances else _STANCES  # too long to be a plain no
        rest = [act for act in acts if act.type not in unheard]
        if verdict[Reaction.STOP] > LIKELIER:
            return _stopped(rest)
        # A bare number would fit any slot, so a lesser doubt is enough: "ext 12".
        is_number = rest and all(a.span and self._text[slice(*a.span)].isdigit() for a in rest)
        if verdict[Reaction.CHATTER] > (SUSPECTED if is_number else PLAINLY):
            return []
        if all(act.type in _STANCES or not (act.task or act.name) for act in rest):
            if verdict[Reaction.NO] > LIKELIER:
                return [UserAct(User.DENY)]
            is_doubted = UserAct(User.DENY) in rest and verdict[Reaction.NO] < SUSPECTED
            if is_doubted or verdict[Reaction.UNSURE] + verdict[Reaction.YES] > LIKELIER:
                return [UserAct(User.HESITATE)]
        is_vague = all(isinstance(act.constraint, Range) for act in rest)  # "until tonight!"
        if verdict[Reaction.UNSURE] + is_vague * verdict[Reaction.YES] > PLAINLY:
            return [UserAct(User.HESITATE)]
        rest = [*self._not_stopped(rest)]
        return self._recalled(rest) or (None if rest == list(acts) else rest)

    def _names_another_day(self, form: Form, question: BotAct) -> bool:
        """ "See you Saturday" is courtesy only if Saturday is what was read back."""
        slots = [slot for slot in form.slots.values() if slot.type is SlotType.DATE]
        days = {question.filled[slot.name] for slot in slots if slot.name in question.filled}
        if not days:
            return False
        frame = SlotReader(slots[0], self._schema, self._state.clock).frame
        phrases = self._schema.language.grammar.parse(self._text, frame).phrases
        values = (phrase.value for phrase in phrases if phrase.is_sure)
        said = (each.day if isinstance(each, Moment) else each for each in values)
        named = {str(e.first) for e in said if isinstance(e, Period) and e.first == e.last}
        return bool(named) and named.isdisjoint(days)

    def _masked(self, question: BotAct, acts: Acts) -> str:
        """The message with a mark for each value that it repeats. Any other is left over."""
        text = self._text.replace(SAME, " ")
        read_back = {value for cell in question.filled.values() for value in items_of(cell)}
        repeats = [
            act
            for act in acts
            if isinstance(act.constraint, OneOf)
            if read_back.issuperset(act.constraint.values)
            if act.type is User.CHOOSE or act.constraint.admits(question.filled.get(act.slot or ""))
            if not isinstance(act.constraint.values[0], bool)
        ]
        # One phrase may give two values, and repeat only one of them: "tonight at 7".
        others = {act.span for act in acts if act not in repeats}
        spans = {act.span for act in repeats if act.span and act.span not in others}
        for start, end in sorted(spans, reverse=True):
            text = f"{text[:start]}{SAME}{text[end:]}"
        for value in read_back:
            if isinstance(value, str) and value.lower() not in self._words.function_words:
                text = re.sub(rf"\b{re.escape(value)}\b", SAME, text, flags=re.IGNORECASE)
        return text

    def _stance(self, form: Form, acts: Acts) -> Acts | None:
        """A lesser yes or no may come with more: "yes, for four". Alone, it has to be one."""
        if any(act.task and act.type not in (User.START, User.BASKET) for act in acts):
            return None
        verdict = self._judge(Prompt.CONFIRM, form.about, self._text)
        for reaction, act in ((Reaction.YES, User.AFFIRM), (Reaction.NO, User.DENY)):
            if verdict[reaction] > PLAINLY:
                return [UserAct(act)]
        return [UserAct(User.HESITATE)] if verdict[Reaction.UNSURE] > LIKELIER else None

    def _declined(self, form: Form, slot: Slot, acts: Acts) -> Acts | None:
        """To want none of the choices is not to take any of them."""
        is_waived = any(isinstance(act.constraint, DontCare) for act in acts)
        is_bare = all(act.type in (User.DENY, User.CANCEL, User.THANK) for act in acts)
        given = (v for act in acts if act.slot == slot.name for v in values_in(act.constraint))
        is_unlisted = any(value not in slot.values for value in given)
        if slot.type not in ENUMERATED or not (is_waived or is_bare or is_unlisted):
            return None
        if self._judge(Prompt.ASK, slot.about, self._text)[Reaction.NO] < LIKELIER:
            return None
        cells, phrases = self._schema.language.tables.cells, self._schema.language.phrases
        nothing = {*cells.nothing, *cells.no, phrases.templates["lacked"].format(text=slot.about)}
        if value := next((each for each in slot.values if str(each).lower() in nothing), None):
            return [UserAct(User.INFORM, form.name, slot.name, exactly(value))]
        return [UserAct(User.DENY)]

    def _of_finished(self, acts: Acts) -> Acts | None:
        """A wish to cancel or change what is done must not pass for a new task, or its end."""
        if self._form:
            return self._recalled(acts)
        forms = self._schema.forms
        started = next(
            (forms[a.task] for a in acts if _starts(a) and a.task and a.task in forms), None
        )
        meant = started or (self._named_form() if _cancels(acts) else None)
        if meant and self._judge(Prompt.OPEN, meant.about, self._text)[Reaction.STOP] > PLAINLY:
            return _of_booking(User.REVOKE, meant, acts)
        form = self._last_form()
        if not form or started not in (None, form) or any(a.type is User.FAQ for a in acts):
            return None
        verdict = self._judge(Prompt.DONE, form.about, self._text)
        is_stop = verdict[Reaction.STOP] > LIKELIER and not started
        is_searching = any(act.task in self._schema.searches for act in acts)
        is_fresh = any(
            act.type in (Say.DONE, Say.STANDS, Say.RECEIPT, Say.BOOKING)
            for act in self._state.decided
        )
        is_own = any(act.task == form.name for act in acts)
        least = SUSPECTED if is_own and not started else LIKELIER
        if is_stop:
            return _of_booking(User.REVOKE, form, acts)
        if verdict[Reaction.CHANGE] > least and (is_fresh or is_own or not is_searching):
            return _of_booking(User.AMEND, form, acts)
        asks_of_row = any(a.type is User.REQUEST and a.task in self._schema.searches for a in acts)
        is_recall = verdict[Reaction.RECALL] > (PLAINLY if asks_of_row else LIKELIER)
        return [UserAct(User.RECALL, form.name)] if is_recall else None

    def _named_form(self) -> Form | None:
        said = {self._words.stem(word) for word in self._words.telling(self._text)}
        forms = (form for form in self._schema.forms.values() if not form.manages)
        return next((form for form in forms if said & self._words.stems(form.about)), None)

    def _recalled(self, acts: Acts) -> Acts | None:
        """While another form is open, only a question that it has no use for is about the last."""
        form = self._last_form()
        if not form or any(act.type not in (User.REQUEST, User.REPEAT) for act in acts):
            return None
        is_recall = self._judge(Prompt.DONE, form.about, self._text)[Reaction.RECALL] > PLAINLY
        is_own = any(
            act.task in self._state.stack and act.task in self._schema.forms for act in acts
        )
        return [UserAct(User.RECALL, form.name)] if is_recall and not is_own else None

    def _last_form(self) -> Form | None:
        """The one whose row was last saved, changed or looked up."""
        state, forms = self._state, self._schema.forms
        latest = state.done or state.bookings
        form = forms.get(latest[-1].task) if latest else None
        return forms[form.manages] if form and form.manages else form

    def _of_task(self, acts: Acts) -> Acts | None:
        is_undo = any(act.type is User.UNDO for act in acts)
        is_acting = is_undo or not acts or any(act.type in _ACTING or act.task for act in acts)
        if not (self._schema.tasks and (is_acting or self._form)) or self._is_all_tagged(acts):
            return None
        verdict = self._verdict_on_task()
        is_turning = any(_starts(act) and act.task != self._state.active for act in acts)
        is_stop = verdict[Reaction.STOP] > (LIKELIER if _cancels(acts) else CONSENT)
        if self._state.active and is_stop and not is_turning:
            return _stopped(acts)
        is_waiver = any(isinstance(act.constraint, DontCare) for act in acts)
        is_social = any(act.type in (User.GREET, User.THANK, User.BYE, User.FAQ) for act in acts)
        if verdict[Reaction.UNSURE] > PLAINLY and not is_waiver:
            return [UserAct(User.HESITATE)]
        if is_undo:
            return [] if verdict[Reaction.CHATTER] > LIKELIER else None
        if any(map(_starts, acts)) and sum(act.span is not None for act in acts) > 1:
            return None  # too much for a remark
        if verdict[Reaction.CHATTER] + verdict[Reaction.UNSURE] > PLAINLY and not is_waiver:
            return None if is_social else []
        return self._not_stopped(acts) if _cancels(acts) and self._state.active else None

    def _verdict_on_task(self) -> Verdict:
        asked, tasks = self._asked, self._schema.tasks
        if self._form and asked and asked.type in (SlotType.NAME, SlotType.TEXT):
            verdict = self._judge(Prompt.ASK, asked.about, self._text)
            if verdict[Reaction.STOP] < SUSPECTED:  # ASK is not told the task, so cannot judge one
                return verdict
        return self._judge(
            Prompt.OPEN, tasks[self._state.active or next(iter(tasks))].about, self._text
        )

    def _is_all_tagged(self, acts: Acts) -> bool:
        spans = [act.span for act in acts if act.span and not isinstance(act.constraint, DontCare)]
        return bool(spans) and all(
            token.text in self._words.function_words or any(a <= token.start < b for a, b in spans)
            for token in tokenize(self._text)
            if token.is_word
        )

    def _not_stopped(self, acts: Acts) -> Acts:
        """It speaks of cancelling, but asks about it, or wants to go on."""
        rest = [act for act in acts if act.type is not User.CANCEL]
        if len(rest) == len(acts) or any(act.type not in _STANCES for act in rest):
            return rest
        words = [token.text for token in tokenize(self._text)]
        is_question = "?" in words or words[0] in self._words.question_words
        return [UserAct(User.REQUEST if is_question else User.RESUME)]


def _starts(act: UserAct) -> bool:
    return act.type is User.START and act.score > LIKELIER


def _of_booking(kind: User, form: Form, acts: Acts) -> Acts:
    """With the new values or the proof that came with it, if the bot can act on them."""
    if not form.manage:
        return [UserAct(User.AMEND, form.name)]
    details = (User.INFORM, User.CHOOSE, User.SAME, User.LESS, User.MORE)
    return [UserAct(kind, form.name), *(act for act in acts if act.type in details)]


def _cancels(acts: Acts) -> bool:
    return any(act.type is User.CANCEL for act in acts)


def _stopped(acts: Acts) -> Acts | None:
    """To start over, or to ask for a person, is a way of stopping too."""
    if any(act.type in (User.RESTART, User.UNDO, User.HUMAN) for act in acts):
        return [act for act in acts if act.type is not User.AFFIRM]
    return [UserAct(User.CANCEL)]
