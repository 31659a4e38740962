"""Sheets as people lay them out, in workbooks and in the CSV files that are saved from them."""

import re
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.files import read_file

PLACES = "name,area,price\nRoma,north,4\nOtto,north,12\nKiln,south,7\nMoss,south,9"
NAMES = ["Roma", "Otto", "Kiln", "Moss"]
SHEET = "xl/worksheets/sheet1.xml"


def sheet_of(text, *merged):
    sheet = Workbook().active
    for line in text.split("\n"):
        sheet.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    for cells in merged:
        sheet.merge_cells(cells)
    return sheet


def rewrite(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    changed = change(parts[part])
    assert changed != parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | {part: changed}).items():
            archive.writestr(name, content)
    return path


def column_of(grid, name):
    return read_column(name, Declared(), Notation(grid))[0]


def cells_of(grid):
    return {name: column_of(grid, name).cells(slice(None)) for name in grid.columns}


@pytest.fixture
def save(tmp_path):
    def save(sheet):
        path = tmp_path / ("t.csv" if isinstance(sheet, str) else "t.xlsx")
        path.write_text(sheet, "utf-8") if isinstance(sheet, str) else sheet.parent.save(path)
        return path

    return save


@pytest.fixture
def read(save):
    return lambda sheet: read_file(save(sheet), ENGLISH)


@pytest.fixture(params=[str, sheet_of])
def read_either(request, read):
    return lambda text: read(request.param(text))


def test_a_merged_cell_fills_all_that_it_covers(read):
    text = "Hours\nname,area,sat,sun\nRoma,north,shut\nOtto,,late,early\nKiln,,open\nMoss,south"
    assert cells_of(read(sheet_of(text, "A1:D1", "B3:B5", "C3:D3", "C5:D6"))) == {
        "name": NAMES,
        "area": ["north", "north", "north", "south"],
        "sat": ["shut", "late", "open", "open"],
        "sun": ["shut", "early", "open", "open"],
    }


@pytest.mark.parametrize(
    ("header", "merged", "names"),
    [
        ("Inn,Area,Price,\n,,Single,Double", "A1:A2 B1:B2 C1:D1", "Area|Price Single|Price Double"),
        ("Inn,Area,Price,\n,,Single,Double", "", "Area|Price Single|Price Double"),
        ("Rates\nInn,Price\n,1,2,3", "A1:D1 A2:A3 B2:D2", "Price 1|Price 2|Price 3"),
        ("Inn,Fee\n,Lo,Hi\n,,Bed,Cot", "A1:A3 B1:D1 B2:B3 C2:D2", "Fee Lo|Fee Hi Bed|Fee Hi Cot"),
        ("Inn,Area,Rooms,Price\n,,,(£)", "A1:A2 B1:B2 C1:C2", "Area|Rooms|Price"),
        (",,Price\nInn,Area,Single,Double", "C1:D1", "Area|Single|Double"),
    ],
)  # fmt: skip
def test_a_header_may_take_several_rows(read, header, merged, names):
    text = f"{header}\nRoma,3,40,60\nOtto,5,50,70"
    grid = read(sheet_of(text, *merged.split()) if merged else text)
    assert list(grid.columns) == ["Inn", *names.split("|")]
    assert grid.columns["Inn"] == ["Roma", "Otto"]


def test_hidden_rows_are_left_out_but_count_in_a_total(read):
    sheet = sheet_of(PLACES.replace("Otto,north", "Otto,") + "\nTotal,all,32", "B2:B3")
    sheet.row_dimensions[2].hidden = True
    sheet.auto_filter.ref = "A1:C5"  # which has arrows, and filters nothing
    grid = read(sheet)
    assert (grid.columns["name"], grid.columns["area"][0]) == (NAMES[1:], "north")
    assert any("hidden" in each and "row 2" in each for each in grid.warnings)


@pytest.mark.parametrize("is_table", [False, True])
def test_rows_that_a_filter_hides_are_kept(read, is_table):
    sheet = sheet_of(PLACES)
    if is_table:
        sheet.add_table(table := Table(displayName="Places", ref="A1:C4"))
        table._initialise_columns()
    filters = table.autoFilter if is_table else sheet.auto_filter
    filters.ref = "A1:C4"
    filters.add_filter_column(1, ["south"])
    for row in (2, 3, 5):
        sheet.row_dimensions[row].hidden = True
    assert read(sheet).columns["name"] == NAMES[:3]


def test_a_hidden_column_is_used_only_if_the_bot_file_names_it(save, tmp_path):
    sheet = sheet_of("name,cost,margin,area\nRoma,2,3,north\nOtto,5,4,south")
    sheet.column_dimensions.group("B", "C", hidden=True)
    (draft,) = create_bot(tmp_path / "bot", str(save(sheet))).drafts
    assert draft.roles.slots == ("area",) and "hidden" in draft.left_out["cost"]

    def load(search):
        tasks = f"tasks: {{find: {{search: t, {search}}}}}"
        (tmp_path / "bot.yml").write_text(f"tables: {{t: {{file: t.xlsx}}}}\n{tasks}")
        definition = load_definition(tmp_path)
        return list(definition.tables["t"].columns), " ".join(definition.warnings)

    columns, warnings = load("")
    assert columns == ["name", "area"] and "'cost', 'margin'" in warnings
    columns, warnings = load("slots: [cost]")
    assert columns == ["name", "cost"] and "'cost'" not in warnings


def test_a_hidden_column_stays_hidden_when_it_is_joined(save, tmp_path):
    sheet = sheet_of("id,title,name,cost,town\n1,Old,Rest,2,Hull\n2,Bad,Crown,5,York")
    sheet.column_dimensions["B"].hidden = sheet.column_dimensions["D"].hidden = True
    save(sheet), save("name,chain_id\nRoma,1\nOtto,2\n")
    (tmp_path / "bot.yml").write_text(
        "tables: {inns: {file: t.csv, join: {chain_id: chains}}, chains: {file: t.xlsx}}\n"
        "tasks: {find: {search: inns}}"
    )
    columns = load_definition(tmp_path).tables["inns"].columns
    assert list(columns) == ["name", "chain", "chain_town"]
    assert columns["chain"].values == ("Rest", "Crown")


@pytest.mark.parametrize(
    ("above", "between", "below"),
    [
        ("", "", "Total,all,32"),
        ("", "", "TOTAL:,4 places,£32.00"),
        ("", "", ",,32"),
        ("", "", ",4,32\n\nPrices may change,,"),
        ("", "Subtotal,,16\n", "Subtotal,,16\nGrand total,,32"),
        ("", ",north Total,16\n", ",south Total,16\n,Grand Total,32"),
        ("", "Total for the north,,16\n", "Sum of all,,32"),
        ("", "north,Sub-total,16\n", ""),
        ("", ",,16\n", ",,16\n,,32"),
        ("Total,,32\n", "", ""),
        ("Cafes,,\n", "Pubs,,\n", ""),
        ("", "\nPubs,,\n", ""),
        ("", "PUBS,,\n", ""),
        ("Cafes:,,\n", "Subtotal,,16\nPubs:,,\n", ""),
    ],
)
def test_totals_and_headings_are_no_items(read_either, above, between, below):
    text = PLACES.replace("Roma", f"{above}Roma").replace("Kiln", f"{between}Kiln")
    grid = read_either(f"{text}\n{below}")
    assert grid.columns["name"] == NAMES
    assert grid.warnings and all("left out" in each for each in grid.warnings)


@pytest.mark.parametrize(
    "row", ["Total,east,5", "Total Recall,,6", "Dim Sum,east,16", "Both,east,16", ",,5", "New,,"]
)
def test_an_item_that_resembles_one_is_kept(read_either, row):
    assert len(read_either(PLACES.replace("Kiln", f"{row}\nKiln")).columns["name"]) == 5


def test_one_more_size_is_no_heading_or_note(read_either):
    grid = read_either("name,size,price\nTee,S,9\n,L,\nCap,S,5\n,XL,")
    assert (grid.columns["size"], grid.warnings) == (["S", "L", "S", "XL"], [])


def test_a_doubtful_row_is_kept_with_a_warning(read):
    grid = read(PLACES.replace("Kiln", "Pubs,,\nKiln") + "\nTotal,all,30")
    assert len(grid.columns["name"]) == 6
    assert [re.findall(r"row \d", each) for each in grid.warnings] == [["row 7"], ["row 4"]]


def test_a_heading_may_be_merged_or_bold(read):
    sheet = sheet_of("dish,price\nSoup,4\nMains\nPie,9\nSweets\nTart,5\nFruit\nIce,3", "A3:B3")
    sheet["A5"].font = Font(bold=True)
    assert read(sheet).columns["dish"] == ["Soup", "Pie", "Tart", "Fruit", "Ice"]


@pytest.mark.parametrize(
    ("number_format", "stored", "value", "unit"),
    [
        ('"£"#,##0.00', 1200.5, 1200.5, "£"),
        ("[$€-407]\\ #,##0.00;[Red]\\-#,##0.00", -3, -3, "€"),
        ("#,##0.00\\ [$CHF]", 8, 8, "CHF"),
        ("#,##0.00 €", 1.234, 1.234, "€"),
        ('_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', 22, 22, "£"),
        ('0.0" kg"', 1.125, 1.125, "kg"),
        ("General\\ \\k\\m", 12, 12, "km"),
        ('"£"0" pp"', 30, 30, "£"),
        ('"£"0" per night"', 30, 30, "£"),
        ('"$"0.0,,"m"', 2_500_000, 2_500_000, "$"),
        ('[>999]0.0," kg";0" g"', 1500, 1500, None),
        ("0\\%", 5, 5, "%"),
        ('0" %"', 5, 5, "%"),
        ("0.0%_);(0.0%)", 0.05, 5, "%"),
        ("0.00E+00", 1500, 1500, None),
        ("# ##0", 1500, 1500, None),
        ('"INV-"0000', 12, "INV-0012", None),
        ("00000\\ 000000", 1632960001, "01632 960001", None),
    ],
)
def test_a_number_is_read_with_its_format(read, number_format, stored, value, unit):
    sheet = sheet_of("name,figure\nRoma")
    sheet["B2"], sheet["B2"].number_format = stored, number_format
    column = column_of(read(sheet), "figure")
    assert (column.cell(0), column.unit) == (value, unit)


def test_an_error_counts_as_empty_and_is_reported(read_either):
    grid = read_either(PLACES.replace("north", "#NAME?").replace("12", "#REF!"))
    assert (grid.columns["area"][:2], grid.columns["price"][1]) == ([None, None], None)
    assert "'area'" in grid.warnings[0] and "#REF!" in grid.warnings[1]


@pytest.mark.parametrize("stored", [b"", b"<v>0</v>"])
def test_a_formula_that_was_never_worked_out_is_reported(save, stored):
    path = save(sheet_of(PLACES.replace("12", "=C2*3") + "\n,,=SUM(C2:C5)"))
    rewrite(path, SHEET, lambda xml: re.sub(rb"<v ?/>|<v></v>", stored, xml))
    grid = read_file(path, ENGLISH)
    assert grid.columns["price"] == [4, None, 7, 9]
    assert any("formula" in each and "save" in each for each in grid.warnings)


def test_a_formula_is_read_as_its_stored_result(save):
    path = save(sheet_of(PLACES.replace("12", "=C2*0").replace("Kiln,south", 'Kiln,=""')))
    rewrite(path, SHEET, lambda xml: re.sub(rb"0</f><v ?(/>|></v>)", b"0</f><v>0</v>", xml))
    rewrite(path, SHEET, lambda xml: xml.replace(b'r="B4"', b'r="B4" t="str"'))
    rewrite(path, "xl/workbook.xml", lambda xml: xml.replace(b'fullCalcOnLoad="1"', b""))
    grid = read_file(path, ENGLISH)
    assert (grid.columns["price"][1], grid.columns["area"][2], grid.warnings) == (0, None, [])


def test_guards_against_formulas_are_taken_off(read):
    text = """name,phone,="zip",low\n'Tis,'+441632960001,="02134",'-5\n'71,,"=""02135""\",3\n"""
    assert cells_of(read(text + "'@home,,'02136,4")) == {
        "name": ["'Tis", "'71", "@home"],
        "phone": ["+441632960001", None, None],
        "zip": ["02134", "02135", "02136"],
        "low": [-5, 3, 4],
    }


@pytest.mark.parametrize(
    "rows",
    [
        'Arc,"24,100\nOrb,27,120\nSol,32",150',
        'Arc,"24,100\nSol,32",150',
        'Arc,"24,\n\nOrb,27,\nSol,32",',
        '"Arc,24,100\nOrb,27,120\nSol,32" wide,150',
        'Arc,"24,100\nOrb\n"Sol, large",32,150',
    ],
)
@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
def test_a_stray_quote_swallows_no_rows(read, rows, delimiter):
    with pytest.raises(SlotwiseError, match="line 2 opens a quote"):
        read(f"name,size,price\n{rows}\nElm,40,200\n".replace(",", delimiter))


@pytest.mark.parametrize(
    "cell", ["1 Elm St, Apt 4\nAustin, TX 78701", "1 Elm St,\nLeeds,\nUK", 'A 24"" screen,\nin red']
)
def test_a_cell_may_have_several_lines(read, cell):
    assert read(f'name,about\nArc,"{cell}" \nOrb,small\n').columns["name"] == ["Arc", "Orb"]


def test_only_a_date_is_parted_from_its_time(read):
    grid = read("name,starts\nYoga 2030-04-03 19:30,3 April 2030 at 19:30\nGala 2030 20:00,\n")
    assert grid.columns["name"] == ["Yoga 2030-04-03 19:30", "Gala 2030 20:00"]
    assert list(grid.columns) == ["name", "starts", "starts_time"]


def test_a_chart_sheet_is_no_table(save):
    sheet = sheet_of(PLACES)
    sheet.parent.create_chartsheet("Chart", 0).add_chart(BarChart())
    sheet.parent.create_chartsheet("Blank")
    assert read_file(save(sheet), ENGLISH).columns["name"] == NAMES
    with pytest.raises(SlotwiseError, match="no table 'Chart'"):
        read_file(save(sheet), ENGLISH, "Chart")


@pytest.mark.parametrize("part", [SHEET, "xl/workbook.xml", "xl/styles.xml"])
def test_a_workbook_that_is_cut_short_is_refused(save, part):
    path = rewrite(save(sheet_of(PLACES)), part, lambda xml: xml[:-150])
    with pytest.raises(SlotwiseError, match="save it again"):
        read_file(path, ENGLISH)


def test_a_workbook_that_unpacks_to_too_much_is_refused(save):
    path = rewrite(save(sheet_of(PLACES)), SHEET, lambda xml: xml + b" " * 30_000_000)
    with pytest.raises(SlotwiseError, match="unpacks to 30 MB"):
        read_file(path, ENGLISH)


def test_far_cells_and_vast_merges_add_nothing(save):
    sheet = sheet_of(PLACES)
    for row in (*range(1, 2000), 1_048_576):
        sheet.cell(row, 16_384).font = Font(bold=True)
    merge = b'</sheetData><mergeCells><mergeCell ref="C5:XFD1048576"/></mergeCells>'
    path = rewrite(save(sheet), SHEET, lambda xml: xml.replace(b"</sheetData>", merge))
    assert cells_of(read_file(path, ENGLISH)) == cells_of(read_file(save(PLACES), ENGLISH))
