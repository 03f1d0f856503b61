import zipfile
from datetime import date
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from partyhost.parties.files.guestlists import MAX_BYTES, read_guest_list
from partyhost.parties.problems import Problem
from tests.parties.guestlists.reading import ANN, BEN, SAMPLES, guests


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def archive(name, content=b""):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as opened:
        opened.writestr(name, content)
    return file.getvalue()


def test_every_visible_sheet_of_guests_is_read():
    data = workbook(
        Notes=[["Bring a gift"]],
        Family=[["Name", "Phone", "Birthday"], ["Ann", 2025550101, date(1985, 3, 4)]],
        Hidden=[["Name", "Phone"], ["Old", 2025550109]],
        Friends=[[], [None, "Name", "Phone"], [None, "=1+1", 12025550103.0]],
    )
    assert [(r.sheet, r.number, r.name, r.phone, r.birthday) for r in read_guest_list(data, "US").rows] == [
        ("Family", 2, "Ann", ANN, date(1985, 3, 4)),
        ("Friends", 3, "=1+1", BEN, None),
    ]


def marked_workbook():
    rows = [
        ["Name", "Phone", "Birthday"],
        ["Ann Lee", 2025550101, date(1985, 3, 4)],
        ["Bob Ray", "202-555-0102"],
    ]
    book = openpyxl.Workbook()
    for row in [*rows, ["Cleo Park", "202-555-0103"], ["Zoë Roux", "+1 202 555 0104", "1/1/1990"]]:
        book.active.append(row)
    book.active["A3"].font = book.active["C5"].font = openpyxl.styles.Font(strike=True)
    book.active.row_dimensions[4].hidden = True
    book.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("name", ["", "old-excel.xls", "libreoffice.ods"])
def test_every_kind_of_workbook_sets_aside_what_is_struck_or_hidden(name):
    data = (SAMPLES.with_name("workbooks") / name).read_bytes() if name else marked_workbook()
    assert [(r.name, r.phone, r.birthday, r.rsvp, r.reason) for r in read_guest_list(data, "US").rows] == [
        ("Ann Lee", ANN, date(1985, 3, 4), None, ""),
        ("Bob Ray", "+12025550102", None, "out", "The row is struck out."),
        ("Cleo Park", BEN, None, "out", "The row is hidden."),
        ("Zoë Roux", "+12025550104", None, None, ""),
    ]


def test_a_sheet_of_regrets_is_not_invited_and_a_lesser_sheet_is_shown():
    header = ["Name", "Phone"]
    data = workbook(
        Coming=[header, ["Ann", 2025550101]], Declined=[header, ["Ben", 2025550103]], Kids=[["Tim"]]
    )
    listed = read_guest_list(data, "US")
    assert [(row.name, row.rsvp) for row in listed.rows] == [("Ann", "in"), ("Ben", "out")]
    assert [(row.sheet, row.name) for row in listed.skipped] == [("Kids", "Tim")]


def test_a_card_survives_odd_lines_and_gives_the_guests_own_mobile():
    cards = (
        "BEGIN:VCARD\r\r\nN;CHARSET=ISO-8859-1;ENCODING=QUOTED-PRINTABLE:Roux;Zo=\r\r\n=E9\r\r\nnonsense\r\r\n"
        "item1.TEL:2025550199\r\r\nitem1.X-ABLabel:_$!<Assistant>!$_\r\r\n"
        "TEL;X-CUSTOM(CHARSET=UTF-8,=41):2025550101\r\r\nEMAIL:zoe@exam\r\r\n ple.com\r\r\nEND:VCARD\r\r\n"
        "begin:vcard\nFN:Ito, Ben\nN:Ito;Ben\nTEL;FAX:2025550198\nTEL;VALUE=uri:tel:+1-202-555-0103\n"
    )
    assert guests(cards) == [("Zoé Roux", ANN, "zoe@example.com"), ("Ben Ito", BEN)]


@pytest.mark.parametrize(
    ("value", "chosen"), [("Zo=C3=A9 Roux", ""), ("Zo=E9 Roux", ""), ("Zo=8E Roux", "mac-roman")]
)
def test_a_card_that_names_no_charset_is_read_like_any_file(value, chosen):
    card = f"BEGIN:VCARD\r\nFN;ENCODING=QUOTED-PRINTABLE:{value}\r\nEND:VCARD\r\n"
    assert guests(card.encode(), encoding=chosen) == [("Zoé Roux",)]


REFUSED = {
    "has a password": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16),
    "Export To": archive("Index/Document.iwa"),
    "A PDF": b"%PDF-1.7",
    "A picture": b"\x89PNG\r\n\x1a\n",
    "Use CSV": archive("word/document.xml"),
    "kind of file": bytes(range(1, 9)) * 20,
    "damaged": workbook(Guests=[["Ann"]])[:900],
    "unpacks to over 30 MB": archive("xl/sharedStrings.xml", bytes(31 * 2**20)),
    "30 sheets": workbook(**{f"Year {number}": [] for number in range(31)}),
    "5 MB": b"a" * (MAX_BYTES + 1),
    "1,000 guests": "".join(f"Ann {number}\n" for number in range(1001)),
    "No guests": "Name,Phone\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(cause):
    with pytest.raises(Problem, match=cause):
        read_guest_list(REFUSED[cause], "US")


def test_a_thousand_guests_are_read():
    assert len(guests("Name,Email\n" + "".join(f"Ann {n},{n}@example.com\n" for n in range(1000)))) == 1000


PIECES = [
    *',;\t\n\r"<>()@:\\= .-',
    *["Name", "Phone", "Email", "Birthday", "First Name", "Address", "To: ", "Ann", "1", "Mar", "\ud800"],
    *["RSVP", "Spouse", "No", "Not coming", " & ", "Mr", "~", "[1/2/26, 9:00] ", " left", "The "],
    *[
        "202-555-0101",
        "a@example.com",
        "BEGIN:VCARD\n",
        "\nFN:",
        "\nN;QUOTED-PRINTABLE:",
        "\nBDAY:",
        "\nTEL;",
    ],
]


@st.composite
def spoiled_samples(draw):
    data = draw(
        st.sampled_from(sorted(SAMPLES.iterdir()) + sorted(SAMPLES.with_name("odd-lists").iterdir()))
    ).read_bytes()
    place = draw(st.integers(0, len(data)))
    return data[:place] + draw(st.binary(max_size=4)) + data[place + draw(st.integers(0, 20)) :]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.binary() | st.text() | spoiled_samples() | st.lists(st.sampled_from(PIECES), min_size=5).map("".join)
)
def test_any_input_gives_rows_or_a_problem(data):
    try:
        rows = read_guest_list(data, "US").rows
    except Problem:
        return
    assert rows
    assert all(row.name or row.problems for row in rows)


def merged_workbook():
    book = openpyxl.Workbook()
    for row in (
        ["Christmas"],
        [],
        ["First name", "Last name", "Coming?", "Family"],
        ["Ann", "Lee", True, "Lees"],
        ["Tim", None, True],
        ["Cleo", "Diaz", False],
    ):
        book.active.append(row)
    for cells in ("A1:D2", "B4:B5", "D4:D5"):
        book.active.merge_cells(cells)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("name", ["", "merged.xls", "merged.ods"])
def test_a_cell_merged_over_a_family_counts_for_each_of_them(name):
    data = (SAMPLES.parent / "merged" / name).read_bytes() if name else merged_workbook()
    rows = {row.name: row for row in read_guest_list(data, "US").rows}
    assert [(name, rows[name].household) for name in ("Ann Lee", "Tim Lee", "Cleo Diaz")] == [
        ("Ann Lee", "Lees"),
        ("Tim Lee", "Lees"),
        ("Cleo Diaz", None),
    ]
    assert "coming?: false" in rows["Cleo Diaz"].reason.lower()


def test_a_ditto_mark_stands_for_the_cell_above():
    data = workbook(Guests=[["Name", "Phone", "Family"], ["Ann", ANN, "Lees"], ["Tim", '"', "〃"]])
    assert guests(data) == [("Ann", ANN, "Lees"), ("Tim", ANN, "Lees")]


def test_a_place_that_cannot_be_read_is_marked():
    places = [["Ann", "In person"], ["Ben", "Zoom"], ["Cy", "online"], ["Dee", "upstairs"], ["Eve", ""]]
    rows = read_guest_list(workbook(Guests=[["Name", "Where"], *places]), "US").rows
    assert [row.name for row in rows if row.problems] == ["Dee"]
