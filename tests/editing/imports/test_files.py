from collections import Counter
from random import Random

import pytest
from openpyxl.worksheet.cell_range import CellRange

from editing.imports.office_files import STYLE, calc_file, excel_file, excel_tables
from regelwerk.editing.imports.files import read_tables
from regelwerk.editing.imports.grid import Grid, Room, address
from regelwerk.editing.imports.plain_tables import PlainCell
from regelwerk.editing.imports.table_search import tables_of
from regelwerk.model.problems import Mistake

CARDS = [["Name", "Cost", "Power"], ["Imp", "1", "2"], ["Ogre", "4", "5"], ["Wyrm", "7", "9"]]
CSV = "".join(",".join(row) + "\n" for row in CARDS)
ROWS = [CARDS[0], ["Imp", 1, 2], ["Ogre", 4, 5], ["Wyrm", 7, 9]]


def read(name, content):
    """The texts of each table, and where something was left out."""
    found = read_tables(name, content.encode() if isinstance(content, str) else content)
    tables = [[[c.text for c in row] for row in (t.header, *t.rows)] for t in found.tables]
    return tables, [each.where or each.sheet for each in found.left_out]


def refusal(name, content):
    with pytest.raises(Mistake) as caught:
        read(name, content)
    return caught.value.problem


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "{}\n", "\n\n", "\n{0}{0}\n"])
def test_separators_and_line_ends(separator, end):
    text = "".join(separator.join(row) + end.format(separator) for row in CARDS)
    assert read("cards.CSV", "\ufeff" + text) == ([CARDS], [])


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Name;Cost\nImp, lesser;1,5\n", ["Imp, lesser", "1,5"]),
        ("sep=;\nName;Cost, gold\nImp;1,5\n", ["Imp", "1,5"]),
        ('Name,Text\nImp, "a; b,\n""c"""\n', ["Imp", 'a; b,\n"c"']),
        ('Name|Range|\n"Old" gun|12"|\n', ['"Old" gun', '12"']),
        ("Name\nImp, lesser\nOgre\nWyrm\n", ["Imp, lesser"]),
    ],
)
def test_separators_and_quotes_inside_cells(text, row):
    (table,), left_out = read("cards.csv", text)
    assert (table[1], left_out) == (row, [])


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Creatures\n\n" + CSV, []),
        ("Creatures,,\nVersion:,3,\n,,\n" + CSV, ["A2:B2"]),
        (CSV + "Total,12,16\n", ["A5:C5"]),
        (CSV + ",12,16\n", ["B5:C5"]),
        (CSV + "\nCosts are in gold.\n", ["A6"]),
        (CSV.replace("Ogre", "Name,Cost,Power\nOgre"), ["A3:C3"]),
        (CSV.replace("Imp", "---,---,---\nImp"), ["A2:C2"]),
        (CSV.replace("\n", ",,\n").replace("5,,", "5,,too strong?"), ["E3"]),
        (CSV.replace(",", ",,"), []),
        (CSV.replace("Imp", ",gold,kW\nImp"), ["B2:C2"]),
    ],
)
def test_what_surrounds_a_table(text, left_out):
    assert read("cards.csv", text) == ([CARDS], left_out)


@pytest.mark.parametrize(
    "rows", ["Total,3,3\nElf,1,1\nOrc,2,2\n", "\nElf,Melee,1\nOrc,2,2\n", "Elf,,\n", ",3,3\n"]
)
def test_odd_rows_stay(rows):
    added = [line.split(",") for line in rows.split()]
    assert read("cards.csv", CSV + rows) == ([CARDS + added], [])


def test_a_first_row_of_data_is_no_header():
    assert read("cards.csv", CSV.partition("\n")[2]) == ([[["", "", ""], *CARDS[1:]]], [])


def test_numbers_may_head_a_grid():
    assert read("a.csv", ",1,2,3\nImp,4,4,5\n") == ([[["", *"123"], ["Imp", *"445"]]], [])


def test_tables_below_each_other():
    text = f"Creatures\n{CSV}\nTerrain\nKind,Steps\nHill,2\n"
    assert read("a.csv", text) == ([CARDS, [["Kind", "Steps"], ["Hill", "2"]]], [])
    assert [t.title for t in read_tables("a.csv", text.encode()).tables] == ["Creatures", "Terrain"]


def test_tables_beside_each_other():
    rows = [[], [], [], *([None] * 4 + row[:2] for row in ROWS)]
    rows[:4] = [own + other[3:] for own, other in zip(ROWS, rows, strict=False)]
    tables, left_out = read("a.xlsx", excel_tables({"Cards": rows}))
    assert (tables, left_out) == ([CARDS, [row[:2] for row in CARDS]], [])


@pytest.mark.parametrize(("header", "left_out"), [("", []), ("Stat,Value\n", ["A1:B1"])])
def test_a_monster_is_one_row(header, left_out):
    text = header + "Name,Goblin\nSize,Small\nType,humanoid\nArmour,15\nHit points,7\n"
    names, values = ["Name", "Size", "Type", "Armour", "Hit points"], "Goblin Small humanoid 15 7"
    assert read("a.csv", text) == ([[names, values.split()]], left_out)


def test_two_columns_are_usually_a_table():
    rows = [["Card", "Value"], ["Imp", "1"], ["Ogre", "X"], ["Elf", "2"], ["Orc", "–"]]
    assert read("a.csv", "\n".join(map(",".join, rows))) == ([rows], [])


def test_a_workbook_with_notes_and_totals():
    total = ["All", *(("", f"<f>SUM({c}3:{c}5)</f><v>12</v>") for c in "BC")]
    sheets = {
        "Read this": [["Costs are in gold."], ["Ask before you change them."], ["Thanks!"]],
        "Cards": [["Creatures"], *ROWS, total],
        "Stats": [
            ["What", "Result"],
            ["Cost", ("", "<f>SUM(Cards!B3:B5)</f><v>12</v>")],
            ["Mean", ('t="e"', "<f>A1/B1</f><v>#VALUE!</v>")],
        ],
        "Empty": [],
    }
    assert read("a.xlsx", excel_tables(sheets)) == ([CARDS], ["Read this", "A6:C6", "Stats"])


def styled(style, number):
    return f's="{STYLE[style]}"', f"<v>{number}</v>"


@pytest.mark.parametrize(
    ("cell", "text", "kind"),
    [
        (styled("percent", "7.0000000000000007E-2"), "7%", "number"),
        (styled("zeros", 1001), "01001", "number"),
        (styled("date", 45322), "2024-01-31", "date"),
        (styled("fraction", 0.33333333333333331), "1/3", "number"),
        (styled("rounded", 2.5), "2.5", "number"),
        (styled("save", 3), "3+", "number"),
        (styled("signed", 2), "+2", "number"),
        (styled("signed", -2), "-2", "number"),
        (styled("money", 1234.5), "1234.5", "number"),
        (("", "<v>1E-7</v>"), "0.0000001", "number"),
        (("", "<f>0.1*3</f><v>0.30000000000000004</v>"), "0.3", "number"),
        (("", "<f>A1+B1</f>"), "=A1+B1", "error"),
        (('t="str"', '<f>""</f><v></v>'), "", "text"),
        (('t="e"', "<f>1/0</f><v>#DIV/0!</v>"), "#DIV/0!", "error"),
        (('t="b"', "<v>1</v>"), "true", "truth"),
        (('t="inlineStr"', "<is><t>007</t></is>"), "007", "text"),
        (" a_x000D_b ", " a\rb ", "text"),
    ],
)
def test_excel_cells(cell, text, kind):
    content = excel_tables({"Cards": [["Name", "Cell"], ["Imp", cell]]})
    assert read_tables("a.xlsx", content).tables[0].rows[0][1] == (text, "B2", kind)


def test_rich_text_without_its_reading_aid():
    rich = (
        '<r><rPr><b/><sz val="11"/></rPr><t>Flying.</t></r><r><t xml:space="preserve"> 竜</t></r>'
        '<rPh sb="8" eb="9"><t>リュウ</t></rPh><phoneticPr fontId="1"/>'
    )
    row = '<row r="{0}"><c r="A{0}" t="s"><v>0</v></c><c r="B{0}" t="s"><v>{0}</v></c></row>'
    sheet = f"<sheetData>{row.format(1)}{row.format(2)}</sheetData>"
    (table,), _ = read("a.xlsx", excel_file({"S": sheet}, ["<t>A</t>", "<t>B</t>", rich]))
    assert table == [["A", "B"], ["A", "Flying. 竜"]]


def test_merged_cells():
    rows = [
        ["Army list"],
        ["Side", "Name", "Attack"],
        [None, None, "near", "far"],
        ["Infantry"],
        ["Elves", "Scout", 1, 3],
        [None, "Guard", 2],
    ]
    merges = ["A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:D4", "A5:A1048576", "C6:D6"]
    table = [
        ["Side", "Name", "near", "far"],
        ["Elves", "Scout", "1", "3"],
        ["Elves", "Guard", "2", "2"],
    ]
    assert read("a.xlsx", excel_tables({"Army": rows}, merges)) == ([table], ["C2", "A4"])


def test_groups_tell_repeated_headings_apart():
    rows = [["Name", "Near", None, "Far"], [None, *["hit", "harm"] * 2], ["Imp", 1, 2, 3, 4]]
    (table,), left_out = read("a.xlsx", excel_tables({"Army": rows}, ["B1:C1", "D1:E1"]))
    assert (table[0], left_out) == (["Name", "Near hit", "Near harm", "Far hit", "Far harm"], [])


@pytest.mark.parametrize("seed", range(4))
def test_no_cell_goes_unmentioned(seed):
    random = Random(seed)
    contents = ["Imp", "Ogre", "Cost", "Total", "Value", "(kg)", "---", "A note.", "1", "2", "3"]
    for _round in range(500):
        grid, density = Grid("S"), random.random()
        for row in random.sample(range(1, 13), random.randint(1, 10)):
            for column in random.sample(range(1, 7), 5):
                if random.random() < density:
                    grid.put(row, column, PlainCell(random.choice(contents), address(row, column)))
        cells = [cell for row in grid.rows.values() for cell in row.values()]
        found = tables_of("a.xlsx", [grid], Room("a.xlsx"))
        taken = {c.address for t in found.tables for row in (t.header, *t.rows) for c in row}
        for each in found.left_out:
            taken |= {address(*at) for at in CellRange(each.where or "A1:F12").cells}
        lost = [cell.text for cell in cells if cell.address not in taken]
        assert Counter(lost) <= Counter(table.title for table in found.tables), grid
        assert all(t.rows and {len(row) for row in t.rows} == {len(t.header)} for t in found.tables)


def calc_row(*cells, repeated=1):
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{repeated}">'
        f"{''.join(cells)}{padding}</table:table-row>"
    )


def calc_cell(shown, kind="string", more=""):
    return (
        f'<table:table-cell office:value-type="{kind}" {more}>'
        f"<text:p>{shown}</text:p></table:table-cell>"
    )


@pytest.mark.parametrize(
    ("cell", "text", "kind"),
    [
        (calc_cell("01001", "float", 'office:value="1001"'), "01001", "number"),
        (calc_cell("1.234,57", "float", 'office:value="1234.567"'), "1234.567", "number"),
        (calc_cell("3+", "float", 'office:value="3"'), "3+", "number"),
        (calc_cell("50,00 %", "percentage", 'office:value="0.5"'), "50%", "number"),
        (calc_cell("31.01.24", "date", 'office:date-value="2024-01-31"'), "2024-01-31", "date"),
        (calc_cell("WAHR", "boolean", 'office:boolean-value="true"'), "true", "truth"),
        (calc_cell("#WERT!", more='calcext:value-type="error"'), "#WERT!", "error"),
        ('<table:table-cell table:formula="of:=1+1"/>', "=1+1", "error"),
        (
            calc_cell('a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'),
            "a  b\nc",
            "text",
        ),
        (calc_cell("<text:a>a</text:a><text:line-break/>b<text:tab/>c"), "a\nb\tc", "text"),
    ],
)
def test_calc_cells(cell, text, kind):
    rows = calc_row(calc_cell("Name"), calc_cell("Cell")) + calc_row(repeated=2)
    rows += calc_row(calc_cell("Imp"), cell) + calc_row(repeated=1_048_000)
    assert read_tables("a.ods", calc_file(rows)).tables[0].rows[0][1] == (text, "B4", kind)


def test_calc_repeats_and_merges():
    twice = calc_cell("2", "float", 'office:value="2" table:number-columns-repeated="2"')
    rows = calc_row(*map(calc_cell, CARDS[0]))
    rows += calc_row(calc_cell("Imp", more='table:number-rows-spanned="3"'), twice)
    rows += calc_row("<table:covered-table-cell/>", twice, repeated=2)
    assert read("a.ods", calc_file(rows)) == ([[CARDS[0], *[["Imp", "2", "2"]] * 3]], [])


BAD_FILES = {
    "latin": ("a.csv", "Größe,a\n1,2".encode("cp1252"), "not-utf8", "CSV UTF-8"),
    "wide": ("a.csv", CSV.encode("utf-16-le"), "not-utf8", "CSV UTF-8"),
    "quote": ("a.csv", CSV.replace("Ogre", '"Ogre'), "damaged-csv", "Row 3 "),
    "comma": ("a.csv", CSV.replace("4", "4,5"), "row-too-long", "Row 3 has 4 cells"),
    "old": ("a.xls", b"", "unknown-file-type", ".xlsx"),
    "cut": ("a.xlsx", excel_tables({"S": ROWS})[:-200], "damaged-workbook", "password"),
    "text": ("a.ods", CSV, "damaged-workbook", "ending"),
    "long": ("a.csv", "1,2,3,4,5,6\n" * 100_000, "workbook-too-large", "filled cells"),
    "repeated": (
        "a.ods",
        calc_file(calc_row(calc_cell("a"), repeated=10**9)),
        "workbook-too-large",
        "filled cells",
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_bad_files(case):
    name, content, code, words = BAD_FILES[case]
    problem = refusal(name, content)
    assert problem.code == code
    assert words in problem.cause.render("en") + problem.remedy.render("en")
