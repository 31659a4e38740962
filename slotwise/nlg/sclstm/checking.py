"""Compares a sentence with what it should mean."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise, zip_longest

from slotwise.language.phrases import GeneratorWords
from slotwise.nlg.sclstm.meaning import Hole, HoleForm, Meaning, MeaningPart, Sentence, Stance

REACH = 3  # words between a yes/no slot's name and the "not" that is about it
NAME_REACH = 4
LONGEST_VALUE = 3


def faults_of(
    sentence: Sentence, meaning: Meaning, known: GeneratorWords, values: Container[str] = ()
) -> Iterator[str]:
    """`values` are those of the tables, in lower case. None may stand among the words."""
    words = [token.lower() if isinstance(token, str) else "" for token in sentence]
    holes = [(place, token) for place, token in enumerate(sentence) if isinstance(token, Hole)]
    explained: set[int] = set()  # the negations that belong to a part
    for index, part in enumerate(meaning.parts):
        own = [(place, hole.form) for place, hole in holes if hole.part == index]
        said = [place for place, form in own if form is not HoleForm.NAME]
        cued = [place for place, word in enumerate(words) if word in (*part.cues, *part.opposites)]
        if part.stance is Stance.VALUE:
            named = cued + [place for place, form in own if form is HoleForm.NAME]
            is_bare = (said[0] if said else None, HoleForm.VALUE) in own and part.needs_name
            if len(said) > 1 or not (said or part.is_optional):
                yield f"count of {part.description}"
            elif is_bare and not any(abs(place - said[0]) <= NAME_REACH for place in named):
                yield f"name of {part.description}"
        elif part.cues and part.stance is not Stance.ASKED:
            if len(said) + len(cued) != 1:
                yield f"count of {part.description}"
            elif cued and not _is_true_to(part, words, cued[0], explained, known):
                yield f"polarity of {part.description}"
    facts = [hole for _, hole in holes if HoleForm.PHRASE in meaning.parts[hole.part].texts]
    for hole, following in zip_longest(facts, facts[1:]):
        if hole.form is HoleForm.NAME and following != Hole(hole.part, HoleForm.VALUE):
            yield "pairing"  # a value under another slot's name
    negations = {place for place, word in enumerate(words) if known.is_negation(word)} - explained
    if meaning.is_negative not in (None, bool(negations)):
        yield "polarity"
    if any(word in known.numbers or any(map(str.isdigit, word)) for word in words):
        yield "number"
    runs = (
        words[at : at + size] for at in range(len(words)) for size in range(1, LONGEST_VALUE + 1)
    )
    if any(" ".join(run) in values for run in runs if all(run)):
        yield "value"


def joints_of(sentence: Sentence, meaning: Meaning) -> Iterator[str]:
    """Each two neighbours, in its act. A hole goes by its form, and a field by its name too."""

    def symbol(token: str | Hole) -> str:
        if isinstance(token, str):
            return token
        part = meaning.parts[token.part]
        if HoleForm.PHRASE in part.texts:  # a fact, not a field
            return f"<{token.form.name} {part.stance is Stance.VALUE}>"
        return f"<{part.description}>"

    symbols = ["", *map(symbol, sentence), ""]
    return (f"{meaning.act} {one} {other}" for one, other in pairwise(symbols))


def _is_true_to(
    part: MeaningPart, words: Sequence[str], place: int, explained: set[int], known: GeneratorWords
) -> bool:
    if part.stance is Stance.DONTCARE:
        explained.update(at for at, word in enumerate(words) if known.is_negation(word))
        return not known.indifference.isdisjoint(words)
    near = [
        at
        for step in (-1, 1)
        for at in _clause(words, place, step, known)
        if known.is_negation(words[at])
    ]
    explained.update(near)
    is_no = bool(near) != (words[place] in part.opposites)
    return is_no == (part.stance is not Stance.YES)


def _clause(words: Sequence[str], place: int, step: int, known: GeneratorWords) -> Iterator[int]:
    for at in range(place + step, place + step * (REACH + 1), step):
        if not 0 <= at < len(words) or words[at] in known.breaks:
            return
        yield at
