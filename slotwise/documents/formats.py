"""Reads a document's file as headings and paragraphs."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from slotwise.errors import SlotwiseError

MAX_FILE_BYTES = 100_000_000
LONGEST_HEADING = 14  # words, of one that only its look marks as a heading
UNRANKED = 7  # the level of such a heading, below HTML's six
LARGER = 1.1  # times the body's type
MARGIN = 0.08  # of a page's height, where running heads and page numbers stand

_HEADINGS = [f"h{level}" for level in range(1, UNRANKED)]
_BLOCKS = [
    *_HEADINGS, "p", "li", "dt", "dd", "tr", "pre", "blockquote", "caption", "figcaption",
    "summary", "details", "address", "div", "section", "article", "main", "aside",
]  # fmt: skip
_UNREAD = ["title", "script", "style", "template", "noscript", "nav", "svg", "button", "select"]
_BULLET = re.compile(r"^\s*(?:[-*•·▪◦–]|\d{1,2}[.)])\s+")
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)


class Block(NamedTuple):
    text: str
    level: int = 0  # of a heading, where 1 is the highest
    is_item: bool = False  # of a list, or a table's row after its first


def read_blocks(path: Path) -> list[Block]:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise SlotwiseError(f"cannot read {path}; save it as one of: {', '.join(READERS)}")
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(f"it is over {MAX_FILE_BYTES // 10**6} MB")
        blocks = [each._replace(text=" ".join(each.text.split())) for each in reader(path)]
    except UnicodeError:
        raise SlotwiseError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except Exception as error:  # each library has its own for a damaged or locked file
        raise SlotwiseError(
            f"cannot read {path} ({str(error) or type(error).__name__}); "
            "save it afresh with no password, split it if it is large, or leave it out"
        ) from error
    if not any(each.text for each in blocks):
        raise SlotwiseError(
            f"{path} has no text; if it is a scan, put it through OCR first, or else leave it out"
        )
    return [each for each in blocks if each.text]


def _decoded(path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:  # UTF-16 with no mark passes for UTF-8
        raise UnicodeError
    return text


def _markdown(path: Path) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub("", _decoded(path))
    return _marked_up(MarkdownIt().enable("table").render(text))


def _html(path: Path) -> Iterator[Block]:
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(path.read_bytes(), is_html=True, user_encodings=["utf-8"])
    return _marked_up(decoded.unicode_markup or "")


def _word(path: Path) -> Iterator[Block]:
    import mammoth

    without_images = mammoth.images.img_element(lambda image: {})
    content, styles = BytesIO(path.read_bytes()), "p[style-name='Title'] => h1:fresh"
    html = mammoth.convert_to_html(content, style_map=styles, convert_image=without_images)
    return _marked_up(html.value)


def _marked_up(html: str) -> Iterator[Block]:
    """Each run of text belongs to the nearest block around it, or else to its table's row."""
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString

    soup = BeautifulSoup(html, "html5lib")
    for tag in [*soup(_UNREAD), *soup(hidden=True)]:
        tag.extract()
    for tag in soup(["br", *_BLOCKS]):
        tag.append(" ")

    def owner(string: Any) -> Any:
        row = string.find_parent("tr")
        return row if row and not row.find([*_HEADINGS, "table"]) else string.find_parent(_BLOCKS)

    strings = (each for each in soup.descendants if type(each) is NavigableString)
    for _, group in groupby(strings, lambda each: id(owner(each))):
        run = list(group)
        tag, text = owner(run[0]) or soup, "".join(run)
        if not text.strip():
            continue
        is_bold = all(each.find_parent(["b", "strong"]) for each in run if each.strip())
        if tag.name == "tr":
            cells = (cell.get_text().strip() for cell in tag(["td", "th"], recursive=False))
            is_first = tag is (tag.find_parent("table") or soup).find("tr")
            yield Block(" | ".join(cells), is_item=not is_first)
        elif tag.name in _HEADINGS:
            yield Block(text, int(tag.name[1]))
        elif tag.name == "li" or tag.find_parent("li"):
            yield Block(text, is_item=True)
        elif tag.name in ("dt", "summary") or (is_bold and _is_like_a_heading(text)):
            yield Block(text, UNRANKED)
        else:
            yield Block(text)


def _is_like_a_heading(text: str) -> bool:
    is_short = 0 < len(text.split()) <= LONGEST_HEADING
    return is_short and not re.search(r"[.,;!]\s*$|[^\W\d]{3}\.\s", text)


def _plain_text(path: Path) -> Iterator[Block]:
    """A heading is a short first line of a paragraph, which the next line does not continue."""
    text = re.sub(r"(?m)^[ \t]*[-=_*]{3,}[ \t]*$", "", _decoded(path))
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text)):
        first, _, rest = paragraph.strip().partition("\n")
        is_apart = not rest or (len(first) < 60 and not rest.lstrip()[0].islower())
        is_of_list = _BULLET.match(rest) and (_BULLET.match(first) or first.endswith(":"))
        if is_apart and _is_like_a_heading(first) and not is_of_list:
            yield Block(first, UNRANKED)
            paragraph = rest
        yield from _with_items(paragraph.splitlines())


def _with_items(lines: list[str]) -> list[Block]:
    """Wrapped lines as one paragraph, but for those that open with a bullet."""
    groups: list[list[str]] = []
    for line in filter(str.strip, lines):
        if _BULLET.match(line) or not groups:
            groups.append([])
        groups[-1].append(line)
    return [
        Block(_BULLET.sub("", " ".join(each)), is_item=bool(_BULLET.match(each[0])))
        for each in groups
    ]


class _Type(NamedTuple):
    size: int
    is_bold: bool


def _pdf(path: Path) -> Iterator[Block]:
    """A heading is in larger or bolder type than most of the text."""
    runs = list(_pdf_runs(path))
    usual: Counter[_Type] = Counter()
    for type, lines in runs:
        usual[type] += sum(map(len, lines))
    body = max(usual, key=usual.__getitem__, default=_Type(0, False))
    sizes = sorted({each.size for each in usual if each.size > LARGER * body.size}, reverse=True)
    paragraph: list[str] = []
    for type, lines in runs:
        text = " ".join(lines)
        is_heading = type.size in sizes or type.is_bold > body.is_bold
        if not text[0].islower():  # or else it goes on from the last page or column
            yield from _with_items(paragraph)
            paragraph = []
        if is_heading and not paragraph and _is_like_a_heading(text):
            yield Block(text, sizes.index(type.size) + 1 if type.size in sizes else UNRANKED)
        else:
            paragraph += lines
    yield from _with_items(paragraph)


def _pdf_runs(path: Path) -> Iterator[tuple[_Type, list[str]]]:
    """Lines that stand together in one type, less what recurs in the pages' margins."""
    from pdfminer.high_level import extract_pages
    from pdfminer.layout import LAParams, LTChar, LTTextBox

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every odd font

    def type_of(line: Any) -> _Type:
        letters = [each for each in line if isinstance(each, LTChar) and each.get_text().strip()]
        is_bold = all("bold" in each.fontname.lower() for each in letters)
        return _Type(round(min(each.size for each in letters)), is_bold)

    in_margins = set()
    for page in extract_pages(path, laparams=LAParams(line_margin=0.7, char_margin=3)):
        for box in (each for each in page if isinstance(each, LTTextBox)):
            if box.y1 < MARGIN * page.height or box.y0 > (1 - MARGIN) * page.height:
                unnumbered = re.sub(r"[\d\s]", "", box.get_text())
                if not unnumbered or unnumbered in in_margins:
                    continue
                in_margins.add(unnumbered)
            for type, lines in groupby((each for each in box if each.get_text().strip()), type_of):
                yield type, [each.get_text().strip() for each in lines]


READERS: Mapping[str, Callable[[Path], Iterator[Block]]] = {
    **dict.fromkeys([".md", ".markdown"], _markdown),
    ".txt": _plain_text,
    **dict.fromkeys([".html", ".htm"], _html),
    ".pdf": _pdf,
    ".docx": _word,
}
