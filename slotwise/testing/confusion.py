"""A cross-validation as text, and as a picture."""

from collections import Counter
from collections.abc import Iterator
from html import escape

from slotwise.nlu.scoring import share, span_f1
from slotwise.testing.validation import REJECTED, Validation

SHOWN = 10
CELL = 22  # pixels


def report(validation: Validation) -> Iterator[str]:
    verdicts = validation.verdicts
    accuracy = share(each.found == each.intent for each in verdicts)
    yield f"Intent accuracy {accuracy:.1f}%, on {len(verdicts):,} held-out examples."
    if any(each.example.annotations for each in verdicts):
        yield f"Slot F1 {span_f1(each.spans for each in verdicts):.1f}."
    conflicts, duplicates = [], []
    for text, listings in validation.repeats.items():
        if len(owners := dict.fromkeys(listings)) > 1:
            conflicts.append(f"{text!r} is in {' and '.join(owners)}")
        else:
            duplicates.append(f"{text!r} is in {listings[0]} more than once")
    yield from _section("Weakest intents", _weakest(validation))
    yield from _section("Confused pairs", _confused(validation))
    yield from _section("Conflicting examples", conflicts)
    yield from _section("Duplicate examples", duplicates)
    yield from _section("Not scored, with only one example", list(validation.unscored))


def _weakest(validation: Validation) -> list[str]:
    confusions = validation.confusions
    meant = Counter(each.intent for each in validation.verdicts)
    found = Counter(each.found for each in validation.verdicts)
    scores = {name: 200 * confusions[name, name] / (meant[name] + found[name]) for name in meant}
    weakest = sorted((name for name in scores if scores[name] < 100), key=scores.__getitem__)
    return [
        f"{name}: F1 {scores[name]:.0f}, {confusions[name, name]} of {meant[name]} recognised"
        for name in weakest[:SHOWN]
    ]


def _confused(validation: Validation) -> list[str]:
    samples = {(each.intent, each.found): each.example.text for each in validation.verdicts}
    return [
        f"{meant} taken for {found}: {count}, such as {samples[meant, found]!r}"
        for (meant, found), count in validation.confusions.most_common()
        if meant != found
    ][:SHOWN]


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", f"{title}:", *(f"  {line}" for line in lines)] if lines else []


def picture(validation: Validation) -> str:
    """SVG: a row for each intent that was meant, and a column for each that was found."""
    confusions, totals = validation.confusions, Counter(each.intent for each in validation.verdicts)
    rows = list(totals)
    columns = list(dict.fromkeys([*rows, *(found for _, found in confusions), REJECTED]))
    margin = 8 * max(map(len, columns)) + 16
    width, height = margin + CELL * (len(columns) + 1), margin + CELL * (len(rows) + 1)
    parts = [
        f'<rect width="{width}" height="{height}" fill="white"/>',
        '<text x="4" y="16">meant ↓ found →</text>',
    ]
    for index, name in enumerate(rows):
        y = margin + CELL * index + 15
        parts.append(f'<text x="{margin - 6}" y="{y}" text-anchor="end">{escape(name)}</text>')
    for index, name in enumerate(columns):
        x = margin + CELL * index + 15
        parts.append(
            f'<text transform="translate({x} {margin - 6}) rotate(-90)">{escape(name)}</text>'
        )
    for (meant, found), count in confusions.items():
        x, y = margin + CELL * columns.index(found), margin + CELL * rows.index(meant)
        colour = "#4a90d9" if meant == found else "#e8590c"
        strength = 0.25 + 0.75 * count / totals[meant]
        parts.append(
            f"<g><title>{escape(meant)} → {escape(found)}: {count}</title>"
            f'<rect x="{x}" y="{y}" width="{CELL - 1}" height="{CELL - 1}" fill="{colour}" '
            f'fill-opacity="{strength:.2f}"/>'
            f'<text x="{x + CELL // 2}" y="{y + 15}" text-anchor="middle">{count}</text></g>'
        )
    size = f'width="{width}" height="{height}" font-family="sans-serif" font-size="12"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])
