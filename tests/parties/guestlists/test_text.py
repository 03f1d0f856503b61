import pytest

from partyhost.parties.files.guestlists import read_guest_list
from tests.parties.guestlists.reading import ANN, BEN, guests

BOTH = [("Ann Lee", ANN, "ann@example.com"), ("Ben Ito", BEN)]
ROWS = "Ann Lee,202-555-0101,ann@example.com\nBen Ito,2025550103,\n"
SPLIT_ROWS = ROWS.replace(" ", ",")


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "table",
    [
        ROWS,
        "Name,Phone,Email\n" + ROWS,
        "Party 2026,,\nQuestions? Call 202-555-0199,,\n,,\nGuest,Cell #,E-Mail\n" + ROWS + "Total,2,\n",
        "What is your name?,Best number to text you at,Username\n" + ROWS,
        "이름,휴대폰,이메일\n" + ROWS,
        "Kto,Numer,Skrzynka\n" + ROWS,
        "```\nfull_name,phoneNumber,email_address\n" + ROWS + "```\n",
        ROWS.replace("\n", "\nName,Phone,Email\n", 1),
        SPLIT_ROWS,
        "Vorname,Name,Handy,E-Mail-Adresse\n" + SPLIT_ROWS,
        "Prénom,Nom,Tél. mobile,Adresse de messagerie\n" + SPLIT_ROWS,
        "Nombre,Apellidos,Teléfono móvil,Correo electrónico\n" + SPLIT_ROWS,
        "Name,Phone,Email\nAnn Lee,ann@example.com,202-555-0101\nBen Ito,2025550103,n/a",
        "Name,Phone,Email,May we email you?\nAnn Lee,2025550101,ann@example.com,Yes\nBen Ito,2025550103,,Yes",
        'Name,Phone,Email\n"Ann Lee,2025550101,ann@example.com\nBen Ito,2025550103,',
    ],
)
def test_a_table_reads_the_same_however_it_is_laid_out(table, separator):
    assert guests(table.replace(",", separator)) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Our party\n- Ann Lee (202) 555-0101 <ann@example.com>\n- Ben Ito: 202 555 0103\nTotal: 2",
        "Ann Lee 202-555-0101 ann@example.com, Ben Ito 202-555-0103",
        "(202) 555-0101 ann@example.com Ann Lee\r202.555.0103, Ben Ito",
        "Ann Lee\n202-555-0101\nann@example.com\n\nBen Ito\n202-555-0103",
        "Name: Ann Lee\nPhone: 202-555-0101\nEmail: ann@example.com\n\nName: Ben Ito\nCell: 202-555-0103",
        "Ann Lee work 202-555-0150 cell 202-555-0101 ann@example.com\nBen Ito 2025550103 2025550151",
        "Name     Phone       Email\nAnn Lee  2025550101  ann@example.com\nBen Ito  2025550103",
    ],
)
def test_typed_lines_are_read_in_any_order_and_dress(text):
    assert guests(text) == BOTH


@pytest.mark.parametrize(
    "line",
    [
        "To: Lee, Ann <ann@example.com>; Ito, Ben <ben@example.com>\nSubject: Gifts",
        "To: Ann Lee <ann@example.com>, Ben\n Ito <ben@example.com>",
        "=?utf-8?q?Ann_Lee?= <ann@example.com> 'Ben Ito' <ben@example.com>",
    ],
)
def test_a_to_line_gives_each_recipient(line):
    assert guests(line) == [("Ann Lee", "ann@example.com"), ("Ben Ito", "ben@example.com")]


def test_one_line_of_names_is_several_guests():
    assert guests("Ann, Ben Ito, Jr., Cleo and Dev") == [("Ann",), ("Ben Ito, Jr.",), ("Cleo",), ("Dev",)]


@pytest.mark.parametrize("header", ["", "Name\n"])
def test_odd_names_stay_as_typed(header):
    names = ["Party Pete", "=1+1", "<b>", "@SUM(1)", "-Ann", "Lee, Ann", "007", "No", "Sum", "🎅"]
    assert guests(header + "\n".join(names)) == [(name,) for name in names]


def test_one_column_may_mix_phones_and_emails():
    table = "Full Name,Email/Phone Number,Message\nAnn,ann@example.com,call 202-555-0199\nBen,2025550103,"
    assert guests(table) == [("Ann", "ann@example.com"), ("Ben", BEN)]


def test_an_unquoted_comma_does_not_shift_the_columns():
    assert guests("Name,Phone\nAnn Lee, Jr.,202-555-0101") == [("Ann Lee, Jr.", ANN)]


@pytest.mark.parametrize(
    ("name", "encoding", "region"),
    [
        *(("José Núñez", code, "US") for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        ("Zoë", "cp1252", "US"),
        ("Łucja Żak", "cp1250", "PL"),
        ("김민지", "cp949", "KR"),
        ("김민지", "cp949", "US"),
        ("山田太郎", "cp932", "JP"),
        ("王小明", "gb18030", "CN"),
        ("陳大文", "cp950", "TW"),
        ("Şule Yılmaz", "cp1254", "TR"),
        ("Анна Петрова", "cp1251", "RU"),
    ],
)
def test_common_encodings_keep_a_name_intact(name, encoding, region):
    assert guests(f"Name,Phone\r\n{name},\r\n".encode(encoding), region) == [(name,)]


@pytest.mark.parametrize("start", ["BM Jones", "GIFford Lee", "MZ Smith", "OTTO Berg"])
def test_a_name_is_not_taken_for_a_files_signature(start):
    assert guests(f"{start}\nAnn\n".encode()) == [(start,), ("Ann",)]


def test_a_number_that_is_cut_short_is_explained_and_not_taken_into_the_name():
    cut_short, named = read_guest_list("Dev Patel 555-01\nAgent 007", "US").rows
    assert (cut_short.name, cut_short.phone, named.name) == ("Dev Patel", None, "Agent 007")
    assert "too few digits" in cut_short.problems[0]
