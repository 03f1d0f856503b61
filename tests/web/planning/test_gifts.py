from decimal import Decimal
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from partyhost.parties import gifts, guests, planning
from partyhost.parties.models import Gift
from tests.support.pages import Form, errors, words
from tests.web.playing import texts


def picture():
    png = BytesIO()
    Image.new("RGB", (2560, 100), "red").save(png, "PNG")
    return SimpleUploadedFile("gift.png", png.getvalue())


def visit(client, party, path=""):
    return client.get(f"/parties/{party.pk}/gifts/{path}", follow=True)


def form_for(client, guest):
    return Form(visit(client, guest.party, f"from/{guest.pk}/"), "Save gift")


def test_the_host_enters_a_guests_gift_with_a_photo(client, party, ann):
    assert "Gifts should cost up to $25." in words(visit(client, party, f"from/{ann.pk}/"))
    typed = {"name": "Teapot", "description": "Brass", "link": "https://example.com/pot", "kind": "to_buy"}
    form_for(client, ann).send(typed, price="$18.50", photo=picture())

    gift = Gift.objects.get(bringer=ann, price=Decimal("18.50"), **typed)
    served = Image.open(BytesIO(visit(client, party, f"{gift.pk}/photo/").getvalue()))
    assert (served.format, served.size) == ("JPEG", (1280, 50))


def test_a_photo_stays_until_it_is_removed(client, ann):
    form_for(client, ann).send(photo=picture())
    form_for(client, ann).send(name="Teapot")
    assert Gift.objects.get().photo

    form_for(client, ann).send(remove_photo="on")
    assert not Gift.objects.get().photo


def test_a_price_over_the_limit_warns_or_is_refused(client, party, ann, ben):
    assert "Gift saved. $30 is over the limit of $25." in words(form_for(client, ann).send(price="30"))

    planning.update_party(party, over_limit="refuse")
    assert errors(form_for(client, ben).send(price="30")) == {"price": "$30 is over the limit of $25."}
    assert Gift.objects.get().bringer == ann


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("price", "1.250", "could be"),
        ("link", "javascript:void(0)", "http"),
        ("photo", SimpleUploadedFile("gift.jpg", b"not a picture"), "not a picture"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_saved(client, ann, field, value, message):
    assert message in errors(form_for(client, ann).send({"name": "Teapot", field: value}))[field]
    assert not Gift.objects.exists()


def test_a_gift_that_the_guest_entered_meanwhile_is_not_overwritten(client, ann):
    stale = form_for(client, ann)
    gifts.save_gift(gifts.gift_of(ann), name="Socks")

    assert "Socks" in errors(stale.send(name="Teapot"))["name"]
    assert Gift.objects.get().name == "Socks"


def test_a_double_click_adds_one_spare_which_can_be_removed(client, party):
    form = Form(visit(client, party, "new/"), "Save gift")
    for _click in range(2):
        form.send(name="Scarf")
    spare = Gift.objects.get(bringer=None)

    Form(visit(client, party, f"{spare.pk}/"), "Remove gift").send()
    assert not Gift.objects.exists()


def test_a_host_who_plays_sees_only_their_own_gift_until_they_ask(client, host, party, ann, ben):
    form_for(client, ann).send(name="Teapot", price="99", photo=picture())
    stale = form_for(client, ann)
    form_for(client, ben).send(name="Socks")
    guests.update_guest(ben, user=host)
    photo = f"{ann.gift.pk}/photo/"

    for page in (visit(client, party), visit(client, party, f"from/{ann.pk}/"), stale.send(price="1")):
        assert "Socks" in words(page)
        assert b"Teapot" not in page.content
        assert b"$99" not in page.content
    assert visit(client, party, photo).status_code == 404
    assert visit(client, party, f"{ann.gift.pk}/").status_code == 404

    shown = Form(visit(client, party), "Show spoilers").send()
    assert "Teapot $99" in words(shown)
    assert visit(client, party, photo).getvalue().startswith(b"\xff\xd8")
    assert "Teapot" not in words(Form(shown, "Hide spoilers").send())


def test_a_game_for_points_asks_for_no_gifts(client, party):
    planning.update_party(party, game="attic", options={})
    assert "Nothing to buy" in words(visit(client, party))


@pytest.mark.parametrize("had_one", [False, True])
def test_after_a_refused_photo_only_an_earlier_one_can_be_removed(client, ann, had_one):
    if had_one:
        form_for(client, ann).send(name="Kite", photo=picture())
    page = form_for(client, ann).send(name="Kite", photo=SimpleUploadedFile("gift.jpg", b"words"))
    assert (list(errors(page)), "Remove the photo" in words(page)) == (["photo"], had_one)


def test_a_refused_price_keeps_the_photo_until_it_is_saved_or_removed(client, party, ann):
    planning.update_party(party, over_limit="refuse")
    form = Form(client.get(reverse("gift_edit", args=[party.pk, ann.pk])), "Save gift")
    page = form.send(name="Kite", price="lots", photo=picture())
    page = Form(page, "Save gift").send(price="30")
    assert (list(errors(page)), len(texts(page, "#kept-photo"))) == (["price"], 1)
    Form(page, "Save gift").send(price="20", remove_photo="on")
    assert not party.gifts.get().photo
    Form(page, "Save gift").send(price="20")
    assert party.gifts.get().photo.read(2) == b"\xff\xd8"


@pytest.mark.parametrize("plays", [False, True])
@pytest.mark.parametrize(
    ("values", "missing"), [({}, True), ({"price": 12}, True), ({"link": "shop.example/kite"}, False)]
)
def test_every_page_agrees_on_whether_a_gift_is_entered(
    client, party, host, ann, ben, plays, values, missing
):
    guests.update_guest(ben, user=host if plays else None)
    gifts.save_gift(gifts.gift_of(ben), name="Mug")
    gifts.save_gift(gifts.gift_of(ann), **values)
    for route in "party", "party_gifts":
        assert ("No gift yet" in words(client.get(reverse(route, args=[party.pk])))) == missing
    assert ("Entered" not in texts(client.get(ann.path), "#gift summary")[0]) == missing
