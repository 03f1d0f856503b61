import pytest
from django.urls import reverse

from partyhost.parties.models import Party
from partyhost.parties.santa import exclusions
from tests.support.pages import Form
from tests.web.console.screen import Page
from tests.web.draws.planting import NAMES, guest, matches_in


def family(name, size):
    return [{"name": f"{name} {letter}", "household": name} for letter in "ABCDEFGH"[:size]]


def exclude(host, party, name, *others, **typed):
    ids = [guest(party, other).pk for other in others]
    page = host.open(party, "exclusions/")
    return page.press("Exclude", guest=guest(party, name).pk, others=ids, **{"both_ways": "on", **typed})


@pytest.mark.parametrize(("place", "pace"), [("room", "live"), ("remote", "slow"), ("mixed", "slow")])
def test_choosing_it_ignores_what_is_only_for_games(host, place, pace):
    form = Form(host.client.get(reverse("party_new")), "Next: add guests")
    form.send(name="Yule", game="santa", place=place, starts_itself="on", minutes_to_play="-5", plays="on")
    party = Party.objects.get()
    assert (party.is_draw, party.pace, party.starts_itself) == (True, pace, False)
    assert party.options == {"households_apart": True}
    assert host.open(party).parts("#heading .tabs a") == [
        *["Party", "Guests", "Exclusions", "Wish lists", "Messages", "Phones", "Settings", "Privacy"]
    ]
    assert "Secret Santa · 1 guest" in Page(host.client, host.client.get("/")).text


def test_settings_save_after_the_draw_and_offer_to_tell_guests(host, drawn):
    Form(host.get(drawn, "settings/"), "Save settings").send(price_limit="30")
    assert "Gifts should now cost up to $30" in host.open(drawn, "settings/").part("#tell-changes")


def test_drawing_is_refused_for_a_list_that_has_changed(host, santa):
    party = santa()
    stale = host.open(party)
    party.guests.filter(name="Eve").update(rsvp="out")
    page = stale.press("Draw names")
    assert "has changed" in page.part("#flash")
    assert not matches_in(party)
    assert "0 of 4 have seen their match" in page.press("Draw names").part("#progress")


def test_those_who_have_not_answered_can_be_left_out_if_enough_remain(host, santa):
    party = santa()
    party.guests.filter(name__in=NAMES[2:]).update(rsvp="maybe")
    page = host.open(party)
    assert "cannot be left out" in page.part("#unanswered")
    assert not page.parts("#unanswered-leave-out")
    party.guests.filter(name="Cy").update(rsvp="in")
    host.open(party).press("Draw names", unanswered="leave_out")
    assert sorted(matches_in(party)) == NAMES[:3]


def test_an_impossible_draw_says_why_and_lifts_in_one_tap(host, santa):
    party = santa(family("Hill", 7) + family("Dale", 6))
    page = host.open(party)
    assert "7 guests" in page.part("#hitch")
    assert "Hill" in page.part("#hitch .list")
    assert not page.parts("#start")
    page.press("Let households mix").press("Draw names")
    assert len(matches_in(party)) == 13


def test_exclusions_are_shown_once_and_lifted_in_one_tap(host, santa):
    party = santa()
    exclude(host, party, "Ann", "Ben", "Cy", "Dee")
    page = exclude(host, party, "Ann", "Eve", both_ways="")
    assert page.parts("#barred .grow")[:2] == ["Ann does not draw Eve", "Ann and Dee do not draw each other"]
    assert "Ann has nobody to give to" in page.part("#hitch")
    page = host.open(party).press("Lift: Ann and Ben")
    assert "A draw is possible" in page.part("#expect")
    assert exclusions.never(party).count() == 5
    page = page.follow("Exclusions").press("Lift: Ann and Cy")
    assert exclusions.never(party).count() == 3


def test_a_refused_exclusion_keeps_its_ticks(host, santa):
    page = exclude(host, santa(), "Ann", "Ann", "Ben")
    assert "their own name" in page.part("[data-errors]")
    assert page.parts("#ticks label:has([checked])") == ["Ann", "Ben"]


def test_a_copy_counts_earlier_draws_and_can_forget_them(host, drawn):
    page = host.open(drawn).press("Copy for next year").follow("Exclusions")
    assert "1 earlier draw" in page.part("#earlier-draws")
    assert not page.parts("#barred")
    assert not page.press("Forget them").parts("#earlier-draws")


def test_a_rehearsal_hides_nothing_and_leaves_the_party_undrawn(host, santa):
    party = santa()
    phones = host.open(party).press("Rehearse the draw")
    assert len(phones.parts(".phone")) == 5
    assert "Show spoilers" not in phones.text
    assert len(phones.follow("Party").parts("#matches tbody tr")) == 5
    assert not matches_in(party)


def test_editing_a_wish_list_loses_nothing_typed(host, drawn):
    page = host.open(drawn, "wishes/").follow("Edit Ben")
    page = page.press("Add to the list", wishes="<b>Socks</b>\r\nA kite https://example.com/kite")
    assert page.parts("#wishes .grow") == ["<b>Socks</b>", "A kite https://example.com/kite"]
    page = page.press("Remove <b>", wishes="Half a thought")
    assert (len(page.parts("#wishes li")), page.part("textarea")) == (1, "Half a thought")
    page = page.press("Add to the list", wishes="x" * 201)
    assert "at most 200" in page.part("[data-errors]")
    assert page.part("textarea") == "x" * 201


def test_a_guest_whom_nobody_may_draw_is_named_alone(host, santa):
    party = santa()
    for name in NAMES[1:]:
        page = exclude(host, party, name, "Ann", both_ways="")
    assert "No draw is possible: nobody can give to Ann." in page.part("#hitch")


def test_guests_with_too_few_givers_are_named_when_they_are_the_fewer(host, santa):
    party = santa([*NAMES, "Flo", "Gus"])
    exclude(host, party, "Ann", "Ben")
    for name in ("Dee", "Eve", "Flo", "Gus"):
        page = exclude(host, party, name, "Ann", "Ben", both_ways="")
    assert "2 guests (Ann and Ben) can get a gift only from Cy." in page.part("#hitch")
