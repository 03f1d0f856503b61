import base64
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.parties.guestlists.test_files import workbook
from tests.support.pages import Form, errors, soup, words

LIST = """Name,Phone,Email,Household,Address
Ann Lee,202-555-0101,ann@example.com,Lees,1 Elm St
Tim,,,Lees,1 Elm St
Cleo,2.02556E+09,cleo@example.com,,
"""


def preview(client, party, text="", **more):
    return Form(client.get(f"/parties/{party.pk}/guests/import/"), "Preview").send(text=text, **more)


def confirm(page, changes=None, **more):
    return Form(page, "Add these guests").send(changes, **more)


def stored(party):
    return list(party.guests.values_list("name", "phone", "email"))


def test_the_preview_explains_a_doubtful_row_and_saves_nothing(client, party):
    [doubtful] = soup(preview(client, party, LIST)).select(".preview details[open]")

    assert "last digits are lost" in doubtful.get_text()
    assert doubtful.select_one("[name='2-phone']")["value"] == "2.02556E+09"
    assert stored(party) == []


def test_nothing_is_saved_until_every_row_is_mended(client, party):
    refused = confirm(preview(client, party, LIST), {"1-name": "Timmy"}, consented="on")
    assert "Nothing is saved yet" in words(refused)
    assert stored(party) == []

    assert "Added 3 guests." in words(confirm(refused, {"2-phone": "202 555 0103"}))
    assert stored(party) == [
        ("Ann Lee", "+12025550101", "ann@example.com"),
        ("Timmy", "", ""),
        ("Cleo", "+12025550103", "cleo@example.com"),
    ]
    assert list(party.guests.values_list("consented", "address")) == [(True, ""), (False, ""), (True, "")]
    assert list(party.households.values_list("name", "address")) == [("Lees", "1 Elm St")]


def test_a_marked_row_shows_its_line_and_can_be_mended_or_dropped(client, party):
    party.place = "remote"
    party.save()
    line = "Ann Lee, Victoria Road, Florence"
    page = preview(client, party, f"{line}\nBen <b>Ito</b> from work\nCleo Park")
    shown = [each.get_text() for each in soup(page).select(".preview .source q")]
    assert shown == [line, line, line, "Ben <b>Ito</b> from work"]
    assert "2 need a look" in words(page)

    mends = {"0-address": "Victoria Road, Florence", "1-wanted": False, "2-wanted": False, "3-name": ""}
    refused = confirm(page, mends)
    assert line in words(refused)
    confirm(refused, {"3-name": "Ben Ito"})
    assert list(party.guests.values_list("name", "address")) == [
        ("Ann Lee", "Victoria Road, Florence"),
        ("Ben Ito", ""),
        ("Cleo Park", ""),
    ]


def test_an_unticked_row_is_left_out(client, party):
    confirm(preview(client, party, LIST), {"2-wanted": False})
    assert [name for name, *_contacts in stored(party)] == ["Ann Lee", "Tim"]


def test_a_double_click_or_a_second_import_adds_nobody_twice(client, party):
    page = preview(client, party, LIST)
    mended = {"0-name": "Annie", "2-phone": ""}
    confirm(page, mended)
    first = stored(party)

    assert "Added 0 guests. 3 were on the list already." in words(confirm(page, mended))
    again = preview(client, party, LIST)
    assert "Annie is a guest with the same phone or email" in words(again)
    confirm(again)
    assert stored(party) == first


def test_a_child_on_a_listed_parents_phone_is_added(client, party, ann):
    confirm(preview(client, party, "Ann, 202 555 0101\nTim, 202 555 0101"))
    assert stored(party) == [("Ann", "+12025550101", ""), ("Tim", "+12025550101", "")]


@pytest.mark.parametrize(
    "text", ["Ann, 202 555 0188\nAnn, 202 555 0101", "Jo, a@example.com\nJo, b@example.com"]
)
def test_a_namesake_must_be_told_apart(client, party, ann, text):
    page = preview(client, party, text)
    assert "Add an initial" in words(page)
    assert "Add an initial" in words(confirm(page))
    assert party.guests.count() == 1


def test_a_file_is_read_in_its_own_encoding(client, party):
    file = SimpleUploadedFile("list.csv", "Name;Email\nZoë <b>;zoe@example.com".encode("utf-16"))
    confirm(preview(client, party, file=file))
    assert stored(party) == [("Zoë <b>", "", "zoe@example.com")]


def read_again(page, **changes):
    return Form(page, "Read it again").send(changes)


def test_the_host_can_try_other_encodings_until_the_names_look_right(client, party):
    page = preview(client, party, file=SimpleUploadedFile("list.csv", "Name\nJosé Núñez".encode("mac-roman")))
    assert "José Núñez" not in words(page)

    confirm(read_again(read_again(page, encoding="utf-16-le"), encoding="mac-roman"))
    assert stored(party) == [("José Núñez", "", "")]


def upload(client, party, data):
    return preview(client, party, file=SimpleUploadedFile("list.csv", data))


def is_unfolded(page):
    return soup(page).select_one("details#encoding").has_attr("open")


@pytest.mark.parametrize(
    ("text", "encoding", "unfolded"),
    [
        ("José Núñez", "mac-roman", True),
        ("Łukasz Wałęsa", "cp1250", True),
        ("Имя;Телефон\nОльга;+12025550102", "cp1251", True),
        ("José Núñez", "utf-8", False),
        ("José Núñez", "utf-8-sig", False),
        ("José Núñez", "utf-16", False),
    ],
)
def test_the_encodings_are_unfolded_unless_the_file_is_unicode(client, party, text, encoding, unfolded):
    assert is_unfolded(upload(client, party, text.encode(encoding))) == unfolded


def test_a_garbled_row_points_to_the_encodings_if_there_are_any(client, party):
    page = upload(client, party, "Ann\nJosÃ©".encode())
    [link] = soup(page).select(".preview a[href='#encoding']")
    assert "Retype it" in link.find_parent("li").get_text()
    assert is_unfolded(page)
    assert "another encoding" not in words(preview(client, party, "JosÃ©"))


def test_a_utf8_file_with_a_bad_byte_is_flagged_and_can_be_read_again(client, party):
    page = upload(client, party, "Name\nZoë\n".encode("utf-8-sig") + b"Andr\xe9\n")
    assert 'Some letters of "ï»¿Name" are garbled' in words(page)

    confirm(read_again(page, encoding="utf-8"), {"1-name": "André"})
    assert stored(party) == [("Zoë", "", ""), ("André", "", "")]


def test_a_refusal_keeps_the_encodings_as_they_were(client, party):
    text = "Name,Phone\nJosé Núñez,555"
    assert not is_unfolded(confirm(upload(client, party, text.encode())))

    refused = confirm(read_again(upload(client, party, text.encode("mac-roman")), encoding="cp850"))
    assert "Nothing is saved yet" in words(refused)
    assert is_unfolded(refused)
    assert soup(refused).select_one("#encoding option[selected]")["value"] == "cp850"
    assert "José Núñez" in words(read_again(confirm(refused), encoding="mac-roman"))


def test_no_encoding_is_offered_where_none_could_be_wrong(client, party):
    plain = SimpleUploadedFile("list.csv", b"Ann")
    book = SimpleUploadedFile("list.xlsx", workbook(Guests=[["Zoë"]]))
    for page in (preview(client, party, "Zoë"), *(preview(client, party, file=f) for f in (plain, book))):
        assert "We read 1 row" in words(page)
        assert "Read it again" not in words(page)


def test_a_carried_file_that_was_changed_is_refused(client, party):
    page = preview(client, party, file=SimpleUploadedFile("list.csv", "Zoë".encode()))
    assert "Choose the file again" in errors(read_again(page, content="other"))["encoding"]


def test_the_largest_file_of_cards_with_photos_can_be_read_again(client, party):
    photo = base64.encodebytes(random.Random(0).randbytes(3_750_000)).replace(b"\n", b"\n ")
    file = SimpleUploadedFile("zoe.vcf", b"BEGIN:VCARD\nFN:Zo\x91\nPHOTO:" + photo + b"\nEND:VCARD")
    confirm(read_again(preview(client, party, file=file), encoding="mac-roman"))
    assert stored(party) == [("Zoë", "", "")]


def test_a_thousand_guests_go_in_and_one_more_is_refused(client, party):
    rows = [f"Guest {n},g{n}@example.com" for n in range(1001)]
    assert "1,000 guests" in errors(preview(client, party, "\n".join(["Name,Email", *rows])))["text"]

    cells = {f"{n}-{column}": value for n in range(1000) for column, value in [("name", n), ("wanted", "on")]}
    form = Form(preview(client, party, "Ann"), "Add these guests")
    client.post(form.action, form.values | cells)
    assert party.guests.count() == 1000


def test_a_file_over_the_limit_is_refused_with_the_limit(client, party):
    file = SimpleUploadedFile("big.csv", b"x" * (5 * 2**20 + 1))
    assert "5 MB" in errors(preview(client, party, file=file))["file"]


def test_an_empty_form_says_what_to_do(client, party):
    assert "Paste a list or choose a file" in errors(preview(client, party))["text"]


@pytest.mark.parametrize(("place", "is_shown"), [("remote", True), ("room", False)])
def test_a_closed_row_shows_its_address_where_gifts_are_posted(client, party, place, is_shown):
    party.place = place
    party.save()
    row = soup(preview(client, party, LIST)).select_one(".preview summary")
    assert ("1 Elm St" in row.get_text()) == is_shown
