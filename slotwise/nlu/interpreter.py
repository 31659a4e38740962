"""From the model's reading of a message to dialog acts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from slotwise.dialog.acts import BASKET_EDITS, Say, User, UserAct
from slotwise.dialog.constraints import DontCare, NoneOf, OneOf
from slotwise.dialog.references import PLAUSIBLE
from slotwise.dialog.schema import Form, Schema, Search, Slot, Task
from slotwise.dialog.state import State
from slotwise.language.grammar import PhraseKind
from slotwise.language.numbers import Amount, Change
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import Lexicon, label_of
from slotwise.nlu.basket_lines import basket_edits
from slotwise.nlu.constraints import ConstraintReader, merged
from slotwise.nlu.free_text import free_text_acts
from slotwise.nlu.labels import (
    ASKED,
    OUT_OF_SCOPE,
    PLAIN,
    POSITION,
    QUANTITY,
    TEXT,
    TOP,
    Operator,
    Span,
)
from slotwise.nlu.linking import named_values
from slotwise.nlu.model import Prediction
from slotwise.nlu.ordered_values import Mention, ValueReader
from slotwise.nlu.reasoning import FIGURES, OF_ROWS, of_rows, with_figure, without_stray_top
from slotwise.values import ORDERED, SlotType

SURE_OF_DOMAIN = 0.95  # to prefer that task to the one spoken of last
PLAUSIBLE_DOMAIN = 0.05
SURE_OF_SPAN = 0.9

_BROWSING = (User.LIST, User.COUNT, User.ALTERNATIVES, User.DESCRIBE)
# Each of these operators stands for the act of its name.
_OF_A_SCALE = (Operator.LOWEST, Operator.HIGHEST, Operator.LESS, Operator.MORE)
_OF_FIGURES = (Operator.AVERAGE, Operator.RANGE, Operator.TOTAL)
_ABOUT_THE_SLOT = (Operator.REQUEST, Operator.OPTIONS, Operator.SAME, *_OF_A_SCALE, *_OF_FIGURES)


class Interpreter:
    """One message, in the state that it was said in."""

    def __init__(
        self, prediction: Prediction, state: State, schema: Schema, lexicon: Lexicon
    ) -> None:
        self._prediction, self._features = prediction, prediction.features
        self._state, self._schema, self._lexicon = state, schema, lexicon
        asked = self._asked()
        self._values = ValueReader(
            prediction.text, self._features, state, schema, asked[1] if asked else None
        )
        self._prediction = prediction = retagged(prediction, self._values, state, schema, asked)
        self._kind, _, self._named = next(iter(prediction.intents)).partition(":")
        if self._kind == User.CANCEL and _waives_a_slot(prediction):
            self._kind = PLAIN  # "don't mind" is no "never mind"
        self._started = [self._named] if self._kind == User.START else []
        if form := self._schema.forms.get(self._named) if self._started else None:
            form = schema.forms[form.manages or form.name]  # a change gives that form's values
            self._started += [form.name, *form.sources]
        domain, sureness = next(iter(prediction.domains.items()))
        self._domain = domain if sureness > SURE_OF_DOMAIN else None
        found = [(span.label, span.operator) for span in prediction.spans]
        exact = self._exact_answer() if len(found) == 1 else None
        if exact and found == [(exact.label, exact.operator)]:
            self._prediction = replace(prediction, spans=[exact], doubtful=lambda: [exact])

    def acts(self) -> list[UserAct]:
        if acts := self._predicted_acts():
            return acts
        asked, exact = self._asked(), self._exact_answer()
        if not (asked and exact):
            return []
        return list(self._slot_acts(exact, self._schema.tasks[asked[0]], asked[1]))

    def guesses(self) -> Iterator[UserAct]:
        """Each task and span that the message could be about, with its chance."""
        for task, chance in self._prediction.domains.items():
            if task and chance > PLAUSIBLE_DOMAIN:
                yield UserAct(User.START, task, score=chance)
        for span in self._prediction.doubtful():
            asked = self._asked() if span.label == ASKED else None
            for task, slot in [asked] if asked else self._lexicon.slots.get(span.label, {}).items():
                for act in self._slot_acts(replace(span, score=1), self._schema.tasks[task], slot):
                    if act.constraint or act.type is not User.INFORM:
                        yield replace(act, score=span.score)

    def _gives_a_value(self, span: Span) -> bool:
        """Whether the span is the grammar's to read."""
        slots = self._lexicon.slots.get(span.label, {}).values()
        is_wish = span.operator not in (*_ABOUT_THE_SLOT, Operator.DONTCARE, Operator.FORGET)
        return is_wish and any(slot.type in ORDERED for slot in slots)

    def _exact_answer(self) -> Span | None:
        """A message that is nothing but a value of the slot asked for needs no model's word."""
        asked, words = self._asked(), [token for token in self._features.tokens if token.is_word]
        if not asked or asked[1].source or not words:
            return None
        task, slot = self._schema.tasks[asked[0]], asked[1]
        if slot.type in ORDERED:
            phrase = self._values.answer(task, slot)
            return Mention.of(phrase, task, slot).span if phrase else None
        span = Span(label_of(slot), Operator.IS, words[0].start, words[-1].end)
        reader = ConstraintReader(span, task, slot, True, self._prediction, self._lexicon)
        return span if reader.is_exact() else None

    def _predicted_acts(self) -> list[UserAct]:
        if self._kind == OUT_OF_SCOPE or not self._prediction.in_scope:
            return []
        if edits := self._basket_acts():
            return edits
        acts = without_stray_top(self._kind, self._acts_of(self._prediction.spans))
        acts += self._free_text(acts)
        if rivals := _close_intents(self._prediction.intents) or self._sharing_an_example():
            return rivals + acts
        if self._kind == User.FAQ:
            return [UserAct(User.FAQ, name=self._named)]
        if self._kind == User.START:
            acts.insert(0, UserAct(User.START, self._named))
        elif self._kind == User.QUESTION:
            if all(act.type in (User.CHOOSE, User.QUESTION, User.WISH) for act in acts):
                acts = [UserAct(User.QUESTION, name=self._prediction.text)]
        elif self._kind in (*FIGURES, *OF_ROWS):
            acts = self._reasoned(User(self._kind), acts)
        elif self._kind in _BROWSING and len(self._schema.searches) > 1 and not acts:
            search = self._domain if self._domain in self._schema.searches else None
            acts.append(UserAct(User(self._kind), search))
        elif self._kind != PLAIN and not (self._kind == User.REQUEST and acts):
            acts.insert(0, UserAct(User(self._kind)))
        return [UserAct(self._prediction.stance), *acts] if self._prediction.stance else acts

    def _reasoned(self, kind: User, acts: list[UserAct]) -> list[UserAct]:
        if not (search := self._search(self._schema.searches, acts)):
            return acts
        if kind in OF_ROWS:
            return of_rows(kind, acts, search)
        return with_figure(kind, acts, self.guesses(), search, self._lexicon.concepts[search.name])

    def _basket_acts(self) -> list[UserAct]:
        """Whatever the intent, a quantity makes the message's rows lines of a basket."""
        spans, is_edit = self._prediction.spans, self._kind in BASKET_EDITS
        if not (search := self._search(self._schema.baskets)):
            return []
        if self._kind == User.BASKET:
            stance = [UserAct(self._prediction.stance)] if self._prediction.stance else []
            return [*stance, UserAct(User.BASKET, search.name)]
        may_buy = self._kind == PLAIN or self._named == self._schema.baskets[search.name].name
        is_counted = any(span.label == QUANTITY and span.score > SURE_OF_SPAN for span in spans)
        if not (is_edit or (may_buy and is_counted)):
            return []
        parts = [
            act
            for span in spans
            for act in (
                self._counted(User.SET_QUANTITY, search, span)
                if span.label in (QUANTITY, TOP)
                else self._span_acts(span)
            )
        ]
        kind = User(self._kind) if is_edit else User.SET_QUANTITY
        acts = basket_edits(kind, parts, search, self._prediction.text, self._schema.language.words)
        return [*acts, UserAct(User.START, self._named)] if self._named else acts

    def _free_text(self, others: Sequence[UserAct]) -> list[UserAct]:
        """A lone question, or words beside a mere start, reach the texts as a whole message."""
        searches = self._schema.searches
        search = self._search([name for name in searches if searches[name].prose], others)
        acts = free_text_acts(self._prediction, search) if search else []
        is_wish = not self._started and any(act.type is User.WISH for act in acts)
        is_alone = not (others or is_wish)
        if acts and is_alone:
            return [UserAct(User.REQUEST)] if self._kind == PLAIN else []
        return acts

    def _search(self, names: Collection[str], acts: Sequence[UserAct] = ()) -> Search | None:
        """Of these searches, the one that the message is most likely about."""
        hints = [*(act.task for act in acts), *self._started, self._domain]
        hints += [*reversed(self._state.stack), *names]
        return next((self._schema.searches[name] for name in hints if name and name in names), None)

    def _counted(self, kind: User, search: Search | None, span: Span) -> Iterator[UserAct]:
        words = self._prediction.text[span.start : span.end]
        said = self._schema.language.grammar.read(words, PhraseKind.AMOUNT)
        said = said.by if isinstance(said, Change) else said
        if search and isinstance(said, Amount) and said.value == int(said.value) >= 0:
            yield UserAct(kind, search.name, count=int(said.value), span=(span.start, span.end))

    def _acts_of(self, spans: Sequence[Span]) -> list[UserAct]:
        acts: list[UserAct] = []
        mentions = []
        for span in spans:
            name, slot = self._owner(span) if self._gives_a_value(span) else ("", None)
            if slot and slot.name in self._schema.tasks[name].slots:
                mentions.append(Mention(span, self._schema.tasks[name], slot))
            else:
                acts += self._span_acts(span)
        acts += self._values.informs(mentions)
        unread = [act for act in acts if act.type is User.INFORM and not act.constraint]
        ors = [span for span in spans if span.operator is Operator.OR]
        alternatives = {
            act.span
            for act in acts
            if act.span and any(act.span[0] <= span.start < act.span[1] for span in ors)
        }
        read = [act for act in acts if act not in unread]
        return merged(read, alternatives, self._schema, self._prediction.text) + unread

    def _sharing_an_example(self) -> list[UserAct]:
        """Two FAQs that both list this very message are rivals, whichever the model favours."""
        said, faq = words_in(self._prediction.text), self._schema.faq
        acts = [
            UserAct(User.FAQ, name=name, score=0.5)
            for kind, _, name in (
                each.partition(":") for each in islice(self._prediction.intents, 2)
            )
            if kind == User.FAQ and name in faq
            if any(words_in(example.text) == said for example in faq[name].examples)
        ]
        return acts if len(acts) == 2 else []

    def _span_acts(self, span: Span) -> Iterator[UserAct]:
        if span.label == POSITION:
            topic = self._state.topic(self._schema)
            if place := self._schema.language.grammar.read(
                self._prediction.text[span.start : span.end], PhraseKind.POSITION
            ):
                where, position = (span.start, span.end), int(place)
                kind = User.REJECT if span.operator is Operator.NOT else User.CHOOSE
                yield UserAct(kind, topic.name if topic else None, position=position, span=where)
        elif span.label == TOP:
            yield from self._counted(User.TOP, self._search(self._schema.searches), span)
        elif span.label in (TEXT, QUANTITY):
            return
        elif target := self._asked() if span.label == ASKED else self._owner(span):
            yield from self._slot_acts(span, self._schema.tasks[target[0]], target[1])

    def _slot_acts(self, span: Span, task: Task, slot: Slot) -> Iterator[UserAct]:
        act = UserAct(User.INFORM, task.name, slot.name, span=(span.start, span.end))
        if span.operator in (Operator.DONTCARE, Operator.FORGET):
            yield from self._waivers(act, span, task, slot)
        elif span.operator is Operator.OPTIONS and slot.type is SlotType.TEXT:
            yield replace(act, type=User.REQUEST)  # free text has no values to choose from
        elif span.operator in _ABOUT_THE_SLOT:
            sortable = task.name in self._schema.searches and (slot.order or slot.type in ORDERED)
            if sortable or span.operator not in _OF_A_SCALE:
                yield replace(act, type=User(span.operator))
        elif span.label != ASKED:
            yield from self._wishes(act, span, task, slot)

    def _waivers(self, act: UserAct, span: Span, task: Task, slot: Slot) -> Iterator[UserAct]:
        """ "Any price" is about whichever price was asked for or set, where there are several."""
        asked = self._asked()
        live = [*self._state.task(task.name).constraints, *([asked[1].name] if asked else [])]
        kin = [name for name in live if name in task.slots and slot.is_kin(task.slots[name])]
        for name in kin or {slot.name} & task.slots.keys():
            if span.operator is Operator.FORGET:
                yield replace(act, type=User.FORGET, slot=name)
            else:
                yield replace(act, slot=name, constraint=DontCare())

    def _wishes(self, act: UserAct, span: Span, task: Task, slot: Slot) -> Iterator[UserAct]:
        names_a_row = slot.type is SlotType.ROW
        if not names_a_row and slot.name not in task.slots:
            yield replace(act, type=User.REQUEST)
        elif slot.type in ORDERED:
            yield from self._values.informs([Mention(span, task, slot)])
        else:
            is_asked = self._asked() == (task.name, slot)
            reader = ConstraintReader(span, task, slot, is_asked, self._prediction, self._lexicon)
            constraint = reader.constraint()
            if names_a_row and isinstance(constraint, NoneOf):
                yield replace(act, type=User.REJECT, constraint=OneOf(constraint.values))
            elif constraint and names_a_row:
                yield replace(act, type=User.CHOOSE, constraint=constraint)
            elif constraint:
                is_inferred = reader.is_inferred() and isinstance(task, Search)
                yield replace(act, constraint=constraint, name=reader.text if is_inferred else None)

    def _asked(self) -> tuple[str, Slot] | None:
        question = self._state.question
        if question and question.type in (Say.ASK, Say.CHECK) and question.task and question.slot:
            return question.task, self._schema.tasks[question.task].columns[question.slot]
        return None

    def _owner(self, span: Span) -> tuple[str, Slot]:
        """Of the tasks that have this label, the one that the message starts, or that fits best."""
        members, stack = self._lexicon.slots[span.label], self._state.stack
        asking, asked = span.operator is Operator.REQUEST, self._asked()

        def claim(task: str) -> tuple[int, ...]:
            has_value = bool(named_values(span, task, self._features, self._lexicon))
            recency = stack.index(task) if task in stack else -1
            return (
                asking and task in self._schema.searches,
                task in self._started,
                has_value,
                asked == (task, members[task]),
                task == self._domain,
                recency,
            )

        task = max(members, key=claim) if len(members) > 1 else next(iter(members))
        return task, members[task]


def _waives_a_slot(prediction: Prediction) -> bool:
    sure = (span for span in prediction.spans if span.score > SURE_OF_SPAN)
    return any(span.operator is Operator.DONTCARE for span in sure)


def _close_intents(intents: Mapping[str, float]) -> list[UserAct]:
    """Two tasks or FAQs that are about as likely, as acts too weak for either to be acted on."""
    acts = []
    for intent, chance in islice(intents.items(), 2):
        kind, _, name = intent.partition(":")
        if name and chance >= PLAUSIBLE:
            task, faq = (name, None) if kind == User.START else (None, name)
            acts.append(UserAct(User(kind), task, name=faq, score=min(chance, 0.5)))
    return acts if len(acts) == 2 else []


def retagged(
    prediction: Prediction,
    values: ValueReader,
    state: State,
    schema: Schema,
    asked: tuple[str, Slot] | None,
) -> Prediction:
    """With the spans that the grammar is sure of, whatever the tagger made of their words."""
    if asked and asked[1].type is SlotType.TEXT:  # "ring an hour earlier" may be the text itself
        return prediction
    is_phone = any(span.label.endswith(SlotType.PHONE) for span in prediction.spans)
    is_other = is_phone or _picks_from_a_list(prediction, state)
    if asked and asked[1].type in ORDERED and not is_other:
        task, slot = schema.tasks[asked[0]], asked[1]
        if (phrase := values.answer(task, slot)) and values.is_plain(phrase, task, slot):
            return _only(prediction, [Mention.of(phrase, task, slot).span])
    for task in _tasks(prediction, state, schema):
        for mention in values.untagged(task, prediction.spans):
            prediction = _with(prediction, mention, values)
    return prediction


def _with(prediction: Prediction, mention: Mention, values: ValueReader) -> Prediction:
    new, intent = mention.span, next(iter(prediction.intents)).partition(":")[0]
    others = [span for span in prediction.spans if not span.overlaps(new)]
    rivals = [span for span in prediction.spans if span not in others]
    spans, is_form = [*others, new], isinstance(mention.task, Form)
    if not is_form:  # a search keeps the tagger's operators: "not Thursday"
        is_read = any(span.label.endswith((SlotType.DATE, SlotType.TIME)) for span in rivals)
        spans = [*prediction.spans] if is_read else [*prediction.spans, new]
    if values.answer(mention.task, mention.slot):
        return _only(prediction, spans)
    if is_form and intent == User.ALTERNATIVES:  # the model was misled by a "more"
        return replace(prediction, spans=spans, intents={PLAIN: 1.0})
    is_aside = is_form and intent not in (PLAIN, OUT_OF_SCOPE, User.START)  # such as for a human
    return prediction if is_aside else replace(prediction, spans=spans)


def _tasks(prediction: Prediction, state: State, schema: Schema) -> list[Task]:
    """The active form, and the search that the message is most likely about."""
    form = schema.forms.get(state.active or "")
    owners = [prediction.features.lexicon.slots.get(span.label, {}) for span in prediction.spans]
    names = [*reversed(state.stack), *schema.searches]
    names = [name for name in names if any(name in each for each in owners)] or names
    search = next((schema.searches[name] for name in names if name in schema.searches), None)
    has_own_day = form and any(slot.type is SlotType.DATE for slot in form.slots.values())
    return [task for task in (form, None if has_own_day else search) if task]


def _picks_from_a_list(prediction: Prediction, state: State) -> bool:
    was_listed = any(act.options or act.type in (Say.LIST, Say.NEAR_MISS) for act in state.decided)
    return was_listed and any(span.label == POSITION for span in prediction.spans)


def _only(prediction: Prediction, spans: Sequence[Span]) -> Prediction:
    """A message that says these spans and no more."""
    plain = replace(prediction, intents={PLAIN: 1.0}, in_scope=True, stance=None)
    return replace(plain, spans=spans, doubtful=lambda: spans)
