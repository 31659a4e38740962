"""Sorts the rows, quantities and variants of a message into the lines of a basket."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import NoneOf, OneOf
from slotwise.dialog.schema import Search
from slotwise.language.tokens import tokenize
from slotwise.language.words import Words

_ROWS = (User.CHOOSE, User.REJECT)
_PARTS = (*_ROWS, User.SET_QUANTITY, User.INFORM)

Line = list[UserAct]


def basket_edits(
    kind: User, acts: Sequence[UserAct], search: Search, text: str, words: Words
) -> list[UserAct]:
    """One act for each line, in place of its parts. `acts` are one for each span, in order."""
    parts = [
        act
        for act in acts
        if act.type in _PARTS and act.task == search.name
        if act.constraint or act.type is not User.INFORM
    ]
    edits: list[UserAct] = []
    for line in _lines(parts, search, text, words):
        edit = _edit(kind, line, search)
        is_variant = edit.variant and all(column in search.variant_by for column, _ in edit.variant)
        if edits and is_variant and not (edit.constraint or edit.position):
            last = edits[-1]  # "two tees in red and one in blue"
            edit = replace(edit, slot=last.slot, constraint=last.constraint, position=last.position)
        edits.append(edit)
    return [*edits, *(act for act in acts if act not in parts)]


def _lines(parts: Sequence[UserAct], search: Search, text: str, words: Words) -> Iterator[Line]:
    """A line has one of each part. Where one comes again, the line ended at the last "and"."""
    line: Line = []
    for part in parts:
        is_again = any(_role(part) == _role(each) for each in line)
        is_another = _says_which(part, search) and any(_says_which(e, search) for e in line)
        line.append(part)
        joints = [i for i in range(1, len(line)) if _is_joint(line[i - 1], line[i], text, words)]
        if is_again or (is_another and joints):
            cut = joints[-1] if joints else -1
            yield line[:cut]
            line = line[cut:]
    yield line


def _role(part: UserAct) -> object:
    return _ROWS if part.type in _ROWS else part.slot


def _says_which(part: UserAct, search: Search) -> bool:
    """A row's name does, and so does "a mug", where that is a category."""
    return part.type in _ROWS or (part.type is User.INFORM and part.slot not in search.variant_by)


def _is_joint(before: UserAct, after: UserAct, text: str, words: Words) -> bool:
    between = text[before.span[1] : after.span[0]] if before.span and after.span else ""
    return any(token.text in words.conjunctions for token in tokenize(between))


def _edit(kind: User, line: Line, search: Search) -> UserAct:
    row = next((act for act in line if act.type in _ROWS), UserAct(User.CHOOSE, search.name))
    count = next((act.count for act in line if act.count is not None), None)
    variant = []
    for act in (act for act in line if act.type is User.INFORM):
        wish = act.constraint
        if isinstance(wish, NoneOf) and (kind is User.REMOVE or _says_which(act, search)):
            kind, wish = User.REMOVE, OneOf(wish.values)  # "drop the mug" is not about all the rest
        variant += [(act.slot, wish)] if act.slot and wish else []
    if row.type is User.REJECT:
        kind = User.REMOVE
    elif kind is User.SET_QUANTITY and count is None:
        kind = User.ADD
    return replace(row, type=kind, count=count, variant=tuple(variant))
