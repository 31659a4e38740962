"""The one real choice in a search: ask something more, or offer a row."""

from slotwise.dialog.rows import Lookup
from slotwise.dialog.schema import ENUMERATED, Search, Slot, SlotType
from slotwise.dialog.state import TaskState
from slotwise.language.vocabulary import are_kin, concept_of

# The most matches that are worth offering as they are, by how many wishes the user has stated.
FEW_ENOUGH = (3, 3, 6, 15)
MOST_QUESTIONS = 4
WORTH_ASKING = 0.3

_EASE = {SlotType.CATEGORY: 1.0, SlotType.LIST: 0.8, SlotType.TIME: 0.7, SlotType.BOOLEAN: 0.6}


def best_question(search: Search, task: TaskState, lookup: Lookup) -> Slot | None:
    """The slot to ask for, or None when an offer is more useful."""
    said = [search.slots[name] for name in task.constraints]
    if len(said) >= len(FEW_ENOUGH) or len(task.asked) >= MOST_QUESTIONS:
        return None
    if lookup.count <= FEW_ENOUGH[len(said)]:
        return None
    worth = {
        # Tables tend to put first what matters most.
        name: _worth(slot, lookup.entropies[name]) * 0.97**position
        for position, (name, slot) in enumerate(search.slots.items())
        if name not in task.asked and not any(slot is each or are_kin(slot, each) for each in said)
    }
    for name in [name for name in worth if _has_band(search, name)]:
        worth[name] /= 2
    best = max(worth, key=worth.__getitem__, default=None)
    return search.slots[best] if best and worth[best] > WORTH_ASKING else None


def _has_band(search: Search, name: str) -> bool:
    """ "Cheap or expensive?" is easier to answer than "how much?"."""
    slot = search.slots[name]
    return not slot.order and any(
        each.order and are_kin(slot, each) for each in search.slots.values()
    )


def _worth(slot: Slot, entropy: float) -> float:
    """The bits that an answer would give, scaled by how likely people are to have one."""
    bits = min(entropy, 2.5)
    if slot.type in ENUMERATED:
        bits -= max(0.0, entropy - 4) / 2  # few people can pick from hundreds of values
    familiar = 1.5 if concept_of(slot) else 1.0
    return bits * _EASE.get(slot.type, 0.35) * familiar
