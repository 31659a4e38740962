"""One handbook, saved in each format, gives the same passages."""

import docx
import fpdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.config.documents import document_files, passages_in, read_documents
from slotwise.documents.formats import Block
from slotwise.documents.passages import passages_of
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH

DOGS = (
    "Dogs are welcome in the café, at £3 each. They must be kept on a lead at all times, "
    "except in the fenced field that lies behind the barn."
)
PASSAGES = [("Dogs", DOGS), ("Fires", "You may burn:\nlogs\ncharcoal")]
MARKDOWN = f"""---
title: Guide
---
# Guide
## Dogs
{DOGS.replace("welcome", "*welcome*").replace("times, ", "times,{0}").format(chr(10))}

**Fires**

You may burn:
- logs
- [charcoal](https://example.com)
"""
HTML = f"""<title>Guide</title><style>p {{}}</style><nav>Home</nav>
<h2>Dogs</h2><div>{DOGS.replace("lead", "<b>lead</b>")}</div><!-- a draft --><script>x()</script>
<h2>Fires</h2><p>You may burn:<ul><li>logs<li>charcoal</ul>"""
TEXT = f"Dogs\n----\n{DOGS}\n\nFires\n\nYou may burn:\n* logs\n* charcoal\n"


def read(path):
    documents = read_documents(document_files([path.name], path.parent), ENGLISH)
    return [(each.heading, each.text) for each in passages_in(documents)]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "text"), [("a.MD", MARKDOWN), ("a.html", HTML), ("a.txt", TEXT)])
def test_text_formats(tmp_path, name, text, newline):
    (tmp_path / name).write_text(text, encoding="utf-8-sig", newline=newline)
    assert read(tmp_path / name) == PASSAGES


@pytest.mark.parametrize(("meta", "encoding"), [("", "utf-8"), ("<meta charset=cp1252>", "cp1252")])
def test_a_page_may_name_its_encoding_or_not(tmp_path, meta, encoding):
    (tmp_path / "a.html").write_text(meta + HTML, encoding=encoding)
    assert read(tmp_path / "a.html") == PASSAGES


def test_word(tmp_path):
    document = docx.Document()
    document.add_heading("Dogs")
    document.add_paragraph(DOGS)
    document.add_paragraph().add_run("Fires").bold = True
    document.add_paragraph("You may burn:")
    for item in ("logs", "charcoal"):
        document.add_paragraph(item, "List Bullet")
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == PASSAGES


def test_a_pdf_loses_its_page_numbers_and_line_breaks(tmp_path):
    pdf = fpdf.FPDF()
    for page, (heading, text) in enumerate(PASSAGES, 1):
        pdf.add_page()
        pdf.set_y(40)
        for size, lines in [(16, heading), (11, text.replace("\n", "\n- "))]:
            pdf.set_font("helvetica", size=size)
            pdf.multi_cell(120, 5, lines, align="L", new_x="LMARGIN")
        pdf.text(100, 290, str(page))
    pdf.output(tmp_path / "a.pdf")
    assert read(tmp_path / "a.pdf") == PASSAGES


def test_each_part_of_a_long_table_has_its_header(tmp_path):
    rows = [f"pitch {number} | £{number} a night" for number in range(30)]
    (tmp_path / "a.md").write_text("\n".join(["Pitch | Price", "--|--", *rows]), encoding="utf-8")
    parts = [text.splitlines() for _, text in read(tmp_path / "a.md")]
    assert len(parts) > 1
    assert {part[0] for part in parts} == {"Pitch | Price"}
    assert [row for part in parts for row in part[1:]] == rows


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(1, 200), min_size=1, max_size=8))
def test_passages_are_short_and_leave_nothing_out(lengths):
    text = " ".join("Word" + " word" * length + "." for length in lengths)
    passages = [each.text for each in passages_of("a", [Block(text)], ENGLISH)]
    assert " ".join(passages) == text
    assert max(len(each.split()) for each in passages) < 80


def test_a_full_stop_need_not_end_a_sentence():
    sentences = ["Ask Dr. Lee or J. Day by 9.30, i.e. early.", "“Why?”", "It costs £2."]
    assert ENGLISH.words.sentences(" ".join(sentences)) == sentences


def scan():
    pdf = fpdf.FPDF()
    pdf.add_page()
    pdf.rect(10, 10, 100, 100, "F")
    return bytes(pdf.output())


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("scan.pdf", scan(), "has no text; if it is a scan"),
        ("torn.pdf", scan()[:200], "cannot read"),
        ("torn.docx", b"PK\x03\x04", "cannot read"),
        ("old.doc", b"\xd0\xcf", "save it as one of"),
        ("latin.txt", "café".encode("cp1252"), "save it as UTF-8"),
        ("wide.md", "text".encode("utf-16-le"), "save it as UTF-8"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, name, content, problem):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SlotwiseError, match=problem) as caught:
        read(tmp_path / name)
    assert name in str(caught.value)


def test_a_folder_gives_its_documents_alone(tmp_path):
    (tmp_path / "rules" / "old").mkdir(parents=True)
    for name in ("a.md", "old/b.txt", "logo.png", "~$a.docx", ".draft.md"):
        (tmp_path / "rules" / name).write_text("Be kind.", encoding="utf-8")
    assert list(document_files(["rules/"], tmp_path)) == ["rules/a.md", "rules/old/b.txt"]
