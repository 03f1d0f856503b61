from datetime import timedelta

import pytest
from django.urls import reverse

from partyhost.conversation.host import needs_you
from partyhost.conversation.santa import stand_ins, telling
from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.models import Party
from partyhost.parties.santa import exclusions
from tests.web.draws.planting import NAMES, RING, guest, matches_in, pairing_of, plant, ring


def about(host, party, name):
    return host.open(party, f"players/{guest(party, name).pk}/")


def test_a_latecomer_changes_one_match_and_only_once_confirmed(host, drawn):
    barred = [guest(drawn, name).pk for name in ("Ann", "Ben", "Cy")]
    form = host.open(drawn).follow("Add a latecomer")
    page = form.press("See what would change", name="Flo", household="Flat", others=barred)
    assert "1 Santa gets a different name" in page.part("#effect")
    assert matches_in(drawn) == RING
    assert "whoever has a new match is being told" in page.press("Change the draw").part("#flash")
    assert matches_in(drawn) == RING | {"Dee": "Flo", "Flo": "Eve"}
    assert guest(drawn, "Flo").household.name == "Flat"


def test_a_drop_out_is_explained_afresh_if_someone_has_bought_meanwhile(host, drawn):
    guests.set_rsvp(guest(drawn, "Ben"), "out")
    stale = host.open(drawn).follow("Take out Ben")
    telling.set_bought(pairing_of(drawn, "Ann"), True)
    page = stale.press("Change the draw")
    assert "1 has already bought" in page.part("#effect")
    assert matches_in(drawn) == RING
    page.press("Change the draw")
    assert matches_in(drawn) == {"Ann": "Cy", "Cy": "Dee", "Dee": "Eve", "Eve": "Ann"}


def test_a_request_can_be_turned_down(host, drawn):
    guests.set_rsvp(guest(drawn, "Ben"), "out")
    guests.add_guest(drawn, name="Flo", rsvp="in")
    assert "Flo joins" in host.open(drawn).follow("Make them all at once").text
    page = host.open(drawn).press("Keep in Ben").press("Decline Flo")
    assert not page.parts("#requests")
    assert matches_in(drawn) == RING


def test_an_impossible_change_says_what_to_lift(host, santa):
    homes = {"Ann": "Hill", "Ben": "Dale", "Cy": "Hill", "Dee": "Dale"}
    party = santa([{"name": name, "household": home} for name, home in homes.items()])
    plant(party, {"Ann": "Ben", "Ben": "Cy", "Cy": "Dee", "Dee": "Ann"})
    page = about(host, party, "Dee").follow("Take them out")
    assert "No draw is possible" in page.part("#hitch")
    assert not page.parts("#effect")
    page.press("Let households mix").press("Change the draw")
    assert sorted(matches_in(party)) == NAMES[:3]


def test_an_exclusion_cannot_be_used_to_try_out_the_draw(host, drawn):
    page = host.open(drawn, "exclusions/")
    page = page.press("Exclude", guest=guest(drawn, "Ann").pk, others=[guest(drawn, "Ben").pk])
    assert "names are drawn" in page.part("[data-errors]")
    assert not exclusions.never(drawn)


def test_a_gift_that_never_came(host, drawn):
    page = about(host, drawn, "Ben").press("Ask for a stand-in")
    assert "Ben" in host.open(drawn).part("#standing-in")
    page = page.press("Stop asking")
    assert not host.open(drawn).parts("#standing-in")
    assert "1 of 5 gifts have arrived" in page.press("Mark it as arrived").part("#progress")


def test_the_counts_do_not_show_that_two_far_guests_drew_each_other(host, santa):
    listed = [{"name": name, "in_room": name not in ("Ann", "Ben")} for name in NAMES]
    draws = (ring(["Ann", "Ben"]) | ring(NAMES[2:]), ring(["Ann", "Cy", "Ben", "Dee", "Eve"]))
    one, other = (host.open(plant(santa(listed, place="mixed"), each)).part("#progress") for each in draws)
    assert one == other


def test_notes_can_be_stopped_for_one_or_all(host, drawn):
    page = about(host, drawn, "Ben").press("Stop notes")
    assert guest(drawn, "Ben").notes == "ended"
    page.press("Allow notes again")
    host.open(drawn).press("Turn notes off")
    assert (guest(drawn, "Ben").notes, Party.objects.get().passes_notes) == ("on", False)


def test_calling_off_counts_buyers_and_spares_a_later_draw(host, drawn):
    telling.set_bought(pairing_of(drawn, "Ann"), True)
    first, stale = (host.open(drawn).follow("Call off the draw") for _ in range(2))
    assert "1 Santa has already bought" in first.text
    first.press("Call off the draw").press("Draw names")
    assert "drawn again" in stale.press("Call off the draw").part("#flash")
    assert matches_in(drawn)


def test_the_draw_is_listed_only_after_the_reveal(host, drawn):
    page = host.open(drawn).follow("End without a reveal").press("End it")
    assert not page.parts("#matches")
    assert host.get(drawn, "results.csv").status_code == 302
    page = page.follow("Reveal them after all")
    assert "5 gifts are not marked as arrived" in page.text
    assert "handed over in the room need not be" in page.text
    assert page.press("Reveal the Santas").parts("#matches td") == list(RING.values())
    assert '"Ann","Ben"' in host.get(drawn, "results.csv").text


def test_only_what_may_name_a_match_is_folded(host, santa):
    party = santa()
    needs_you.pass_on(party, guest(party, "Ann"), "Where do we park?", may_spoil=False)
    party.host_messages.update(created_at=party.created_at - timedelta(minutes=1))
    party = plant(party, RING)
    needs_you.pass_on(party, guest(party, "Ben"), "Is Cy tall?", may_spoil=False)
    needs_you.report_missing_gift(guest(party, "Dee"))
    shown = host.open(party).part("#needs-you")
    assert [words in shown for words in ("Where do we park?", "Cy", "never came")] == [True, False, True]


def test_a_gift_that_never_came_leads_to_a_stand_in(host, drawn):
    needs_you.report_missing_gift(guest(drawn, "Dee"))
    assert host.open(drawn).parts("#never-came a") == ["Dee"]
    about(host, drawn, "Dee").press("Ask for a stand-in")
    assert not host.open(drawn).parts("#never-came")
    with changing(drawn.pk):
        stand_ins.volunteer(guest(drawn, "Ann"))
    assert not host.open(drawn).parts("#never-came")
    assert "A stand-in is finding their gift" in about(host, drawn, "Dee").part("#gift")


@pytest.mark.parametrize(("place", "named"), [("remote", NAMES[1:]), ("room", [])])
def test_those_with_no_address_are_named(host, santa, place, named):
    listed = [{"name": "Ann", "address": "1 Elm St, Dover DE 19901"}, *NAMES[1:]]
    assert host.open(plant(santa(listed, place=place), RING)).parts("#no-address a") == named


def test_erasing_a_guest_speaks_of_nothing_that_only_a_game_has(client, drawn):
    page = client.get(reverse("guest_erase", args=[drawn.guests.get(name="Ben").token])).text
    assert ("The wish list" in page, "table talk" in page, "shows the game" in page) == (True, False, False)
