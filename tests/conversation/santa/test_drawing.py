import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from notifications.models import Outgoing
from partyhost.conversation.host import erasure, starting
from partyhost.conversation.santa import drawing, telling
from partyhost.parties import guests, planning
from partyhost.parties.files.partyfile_export import party_file
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import exclusions, pairings, progress
from tests.conversation.santa.conftest import NAMES, draw_of, family, readers


def load(tmp_path, *flags, **fields):
    path = tmp_path / "party.json"
    path.write_text(json.dumps({"name": "Yule", "game": "santa", "guests": family(), **fields}))
    call_command("load", str(path), *flags, stdout=StringIO())
    return Party.objects.latest("pk")


def exported(party):
    call_command("export", str(party.pk), stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def change(room, joining=(), leaving=()):
    def make(party):
        people = [[room.guest(name) for name in names] for names in (joining, leaving)]
        starting.change_draw(party, *people, pairings.plan_change(party, *people).mark)

    return room.host(make)


def test_a_party_file_is_drawn_and_exported(db, tmp_path):
    earlier = [{"Ann": "Cleo", "Gone": "Ann"}, {"ann": "DEV"}]
    listed = family()
    listed[0]["wishes"] = ["a kite https://shop.example/kite"]
    options = {"never": [["Ann", "Ben"]], "earlier": earlier}
    found = exported(load(tmp_path, "--start", options=options, guests=listed))
    assert (found["status"], found["draw"]["Ann"], sorted(found["draw"].values())) == ("drawn", "Eve", NAMES)
    assert found["options"] == options | {
        "households_apart": True,
        "earlier": [{"Ann": "Cleo"}, {"Ann": "Dev"}],
    }
    again = exported(load(tmp_path, **found))
    assert (again["options"], again["guests"], again["draw"]) == (found["options"], found["guests"], {})


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"options": {"never": [["Ann", "Zed"]]}}, r"\$\.options\.never\[0\]: There is no guest called Zed"),
        ({"options": {"never": ["Ann"]}}, r"options\.never: It must be a list of \[giver, recipient\] pairs"),
        ({"options": {"earlier": {"Ann": "Ben"}}}, r"options\.earlier: It must be a list"),
        ({"options": {"laps": 2}}, "options.laps: no such option"),
        ({"guests": family("Ann", "Ben")}, "at least 3 guests, and this would have 2"),
        (
            {"guests": [{"name": "Ann", "wishes": ["x" * 201]}]},
            r"guests\[0\]\.wishes: A wish can be at most 200",
        ),
        ({"starts_itself": True, "starts_at": "2030-01-01T10:00"}, "not drawn by themselves"),
        (
            {"guests": [{"name": f"G{n}", "household": "Lees" if n < 7 else "Parks"} for n in range(13)]},
            r"7 guests \(G0, .* and G6\) have only 6 to give to .* In the way: Lees is kept apart",
        ),
    ],
)
def test_a_file_that_cannot_be_drawn_stores_nothing(db, tmp_path, fields, why):
    with pytest.raises(CommandError, match=why):
        load(tmp_path, "--start", **fields)
    assert not Party.objects.exists()


def test_an_impossible_draw_changes_and_sends_nothing(room):
    room.load(family(), game="santa", options={"never": [["Ann", name] for name in NAMES[1:]]})
    with pytest.raises(Problem, match=r"Ann has nobody to give to\. In the way: Ann must not give to Ben,"):
        room.host(starting.start_game)
    assert (room.settle(), room.party.status, room.party.gifts.count()) == ([], "planning", 0)
    assert {guest.rsvp for guest in room.party.guests.all()} == {"unknown"}


def test_a_number_is_told_only_once_it_agrees_to_texts(room):
    listed = family()
    listed[0]["consented"] = False
    room.load(listed, game="santa")
    (invitation,) = room.to("Ann", room.draw(*NAMES))
    assert "Reply IN or OUT" in invitation
    assert "Ben" not in invitation
    assert any("You give to Ben." in body for body in room.to("Ann", room.says("Ann", "yes")))
    assert progress.of(room.party).seen == 0


def test_whoever_does_not_confirm_is_reminded_twice(room):
    room.load(family("Ann", "Ben", "Cleo"), game="santa")
    room.draw("Ann", "Ben", "Cleo")
    room.says("Ann", "SEEN")
    room.says("Ben", "ok thanks")
    assert [readers(room, room.wait(days=2, minutes=1)) for _ in range(3)] == [["Cleo"], ["Cleo"], []]
    assert [guest.name for guest in progress.of(room.party).never_seen] == ["Cleo"]


def test_the_host_reminds_only_those_who_are_behind(drawn):
    for name in NAMES[1:]:
        drawn.says(name, "BOUGHT")
    (heard,) = drawn.host(telling.remind)
    assert "A reminder to find a gift for Ben. Spend up to $25." in heard.body
    drawn.says("Ann", "BOUGHT")
    with pytest.raises(Stale, match="Everyone has"):
        drawn.host(telling.remind)


def test_a_latecomer_changes_one_giver_who_has_not_bought(drawn):
    for name in ("Ann", "Ben", "Dev", "Eve"):
        drawn.says(name, "BOUGHT")
    guests.add_guest(drawn.party, name="Zed", phone="+12025550177", consented=True)
    before, heard = draw_of(drawn), change(drawn, joining=["Zed"])
    assert draw_of(drawn) == before | {"Cleo": "Zed", "Zed": "Dev"}
    assert readers(drawn, heard + drawn.wait(minutes=11)) == ["Cleo", "Zed"]
    assert "you no longer give to Dev" in drawn.to("Cleo", heard)[0]
    found = progress.of(drawn.party)
    assert (found.seen, found.bought, [guest.name for guest in found.never_seen]) == (4, 4, ["Zed"])


@pytest.mark.parametrize("words", ["BOUGHT", "SENT", "ASK what size?"])
def test_what_was_meant_for_an_old_match_does_not_count_for_the_new(drawn, words):
    change(drawn, leaving=["Ben"])
    answer = drawn.answer_to("Ann", words)
    assert "Ben is no longer taking part" in answer
    assert "You give to Cleo" in answer
    assert (progress.of(drawn.party).bought, drawn.party.santa_notes.count()) == (0, 0)


def test_a_reply_that_crossed_the_news_confirms_nothing(drawn):
    def leave(party):
        leaving = [drawn.guest("Ben")]
        starting.change_draw(party, [], leaving, pairings.plan_change(party, [], leaving).mark)

    drawn.host(leave, send=False)
    drawn.says("Ann", "SEEN")
    assert progress.of(drawn.party).seen == 3


def test_dropping_out_waits_for_the_host(drawn):
    before = draw_of(drawn)
    assert "Reply OK or NO" in drawn.answer_to("Ben", "OUT")
    assert "We have asked Mina" in drawn.answer_to("Ben", "OK")
    assert (draw_of(drawn), pairings.waiting(drawn.party).leaving) == (before, [drawn.guest("Ben")])
    with pytest.raises(Problem, match="Ben is in the draw"):
        guests.remove_guest(drawn.guest("Ben"))
    assert readers(drawn, change(drawn, leaving=["Ben"])) == ["Ann", "Ben"]
    assert draw_of(drawn) == {"Ann": "Cleo", "Cleo": "Dev", "Dev": "Eve", "Eve": "Ann"}
    assert drawn.party.parcels.count() == drawn.party.gifts.count() == 4


def test_a_change_that_costs_more_than_the_host_was_shown_is_refused(drawn):
    leaving = [drawn.guest("Ben")]
    mark = pairings.plan_change(drawn.party, [], leaving).mark
    drawn.says("Ann", "BOUGHT")
    with pytest.raises(Stale, match="Things have changed"):
        drawn.host(starting.change_draw, [], leaving, mark)
    assert pairings.plan_change(drawn.party, [], leaving).bought == 1


def test_a_drop_out_that_leaves_no_draw_says_why_until_households_may_mix(room):
    homes = zip(family(*NAMES[:4]), ["Lees", "Parks"] * 2, strict=True)
    room.load([guest | {"household": home} for guest, home in homes], game="santa")
    room.draw(*NAMES[:4])
    with pytest.raises(Problem, match="In the way: Lees is kept apart"):
        change(room, leaving=["Ben"])
    room.host(drawing.let_households_mix)
    change(room, leaving=["Ben"])
    assert draw_of(room) == {"Ann": "Cleo", "Cleo": "Dev", "Dev": "Ann"}


def test_exclusions_cannot_be_tried_out_on_a_draw(drawn):
    ann, ben, zed = drawn.guest("Ann"), drawn.guest("Ben"), guests.add_guest(drawn.party, name="Zed")
    with pytest.raises(Problem, match="only be for someone who is not in yet"):
        exclusions.forbid(drawn.party, ann, [ben])
    exclusions.forbid(drawn.party, zed, [ann, ben])
    assert exclusions.never(drawn.party).count() == 4


def test_a_draw_that_is_called_off_keeps_the_wishes(drawn):
    drawn.says("Ann", "WISH a kite")
    drawn.says("Ann", "ASK tea or coffee?")
    heard = drawn.host(drawing.call_off) + drawn.wait(hours=1)
    assert readers(drawn, heard) == NAMES
    assert all("called off" in each.body for each in heard)
    party = drawn.party
    assert (party.status, party.gifts.count(), party.parcels.count(), party.wishes.count()) == (
        "planning",
        0,
        0,
        1,
    )


def test_next_years_copy_avoids_this_draw_and_does_not_show_it(drawn, seed):
    before = draw_of(drawn)
    for year in range(5):
        seed(year)
        copy = planning.copy_party(drawn.party, None)
        assert "earlier" not in party_file(copy)["options"]
        starting.start_game(copy)
        assert not set(copy.pairings.values_list("giver__name", "recipient__name")) & set(before.items())
    assert len(exclusions.earlier(planning.copy_party(copy, None))) == 2
    assert exclusions.earlier(planning.copy_party(copy, None, rehearsal=True)) == []


def test_an_erased_guest_is_a_drop_out_whose_santa_stops_at_once(drawn):
    drawn.says("Ben", "WISH a kite")
    drawn.says("Ben", "ASK is blue all right?")
    drawn.wait(minutes=31)
    pk = drawn.guest("Ben").pk
    heard = drawn.host(lambda party: erasure.erase(party, guests.of(party).get(pk=pk))) + drawn.wait(
        minutes=11
    )
    assert readers(drawn, heard) == ["Ann"]
    assert "do not buy or send anything" in heard[0].body
    kept = " ".join(
        [*Outgoing.objects.values_list("body", flat=True), str(list(drawn.party.pairings.values()))]
    )
    assert not any(words in kept for words in ("Ben", "kite", "blue", "2 Elm St"))
    (leaver,) = pairings.waiting(drawn.party).leaving
    assert "The guest that you drew is no longer" in drawn.to("Ann", change(drawn, leaving=[leaver.name]))[0]


def test_a_draw_that_nobody_ends_is_ended_unrevealed_and_then_purged(drawn):
    drawn.says("Ann", "WISH a kite")
    drawn.says("Ann", "ASK tea or coffee?")
    drawn.wait(days=100)
    assert drawn.party.status == "drawn"
    drawn.wait(days=10)
    assert (drawn.party.status, drawn.party.hides_givers) == ("finished", True)
    drawn.wait(days=120)
    drawn.wait(days=8)
    assert drawn.party.purged_at
    assert (drawn.party.wishes.count(), drawn.party.santa_notes.count()) == (0, 0)


def test_held_news_of_an_old_match_does_not_follow_the_new_one(drawn):
    drawn.says("Ben", "ADDRESS 9 Oak Ave, Reno NV 89501")
    change(drawn, leaving=["Ben"])
    assert drawn.wait(minutes=11) == []
