"""Every route under /g/, /j/ and /b/, as every guest of a planted draw, at each of its stages."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from partyhost.conversation.host import erasure
from partyhost.conversation.santa import drawing, telling, upkeep
from partyhost.parties import privacy
from partyhost.parties.models import Guest, Pairing
from tests.support.pages import Form, make_host, signed_in, soup, words
from tests.web.playing import change, guest, texts
from tests.web.santa.draws import DETAILS, NAMES, draw, match_of, page, plan, press, redraw, stranger
from tests.web.test_every_route import routes

FILLED = {"token": "0" * 24, "gift_id": 1, "question_id": 1, "index": 0}
UNDER = {
    name: (path[1], arguments)
    for name, arguments in routes()
    if "token" in arguments and set(arguments) <= set(FILLED)
    if (path := reverse(name, kwargs={each: FILLED[each] for each in arguments}))[:3] in ("/g/", "/j/", "/b/")
}


def urls(party, reader, kinds="gjb"):
    tokens = {"g": reader.token, "j": party.join_token, "b": party.board_token}
    values = FILLED | {"gift_id": party.gifts.filter(winner=reader).values_list("pk", flat=True).first() or 1}
    return {
        name: reverse(name, kwargs={each: values[each] for each in arguments} | {"token": tokens[kind]})
        for name, (kind, arguments) in UNDER.items()
        if kind in kinds
    }


def plain(response):
    """Without what differs between any two parties: tokens, versions and the ids of the reader's own rows."""
    text = f"{response.status_code} {response.get('Location')} {response.text}"
    text = re.sub(r"\b([0-9a-f]{24}|[0-9a-zA-Z]{64})\b|[0-9a-f]{16}\b|\?v=\w+", "TOKEN", text)
    own = r'(data-version="|(?:wish|wished|waiting|went|sent-to|here)-|name="(?:owner|wish|note)" value=")\d+'
    return re.sub(own, r"\1ID", text)


def seen_by(party, name, *, posts=True):
    """Each route's answer to a GET, and to a POST that asks for nothing."""
    found = {}
    for route, url in urls(party, guest(party, name)).items():
        changes_something = route in ("guest_erase", "guest_got", "guest_not_got", "guest_never_came")
        for method in ("get", "post") if posts and not changes_something else ("get",):
            response = getattr(stranger(), method)(url)
            assert response.status_code < 500
            said = [str(message) for message in response.wsgi_request._messages]
            # The join code is a picture of a token.
            found[route, method] = (said, response.status_code if url.endswith(".svg") else plain(response))
    return found


def wait(room, party, minutes=11):
    room.traveller.shift(timedelta(minutes=minutes))
    change(party, upkeep.catch_up)


def test_the_walk_knows_the_routes():
    assert {"guest_page", "guest_say", "guest_erase", "guest_note", "join_not_me", "board_photo"} < set(UNDER)


def test_nothing_that_ann_can_open_depends_on_who_her_santa_is(room):
    near, far = parties = [plan(place="mixed", details=DETAILS) for _twin in range(2)]
    santas = {near: "Ben", far: "Elsa"}

    def compare():
        first, second = (seen_by(party, "Ann") for party in parties)
        for route in first:
            assert first[route] == second[route], route
        return words(page(near, "Ann"))

    draw(near, ["Ann", "Cleo", "Dev", "Elsa", "Ben"])
    draw(far, ["Ann", "Cleo", "Dev", "Ben", "Elsa"])
    assert not match_of(near, "Ben").gift.parcel
    assert match_of(far, "Elsa").gift.parcel
    assert "You give to Cleo" in compare()

    for party, santa in santas.items():
        press(party, santa, "Send the note", ".secret", text="What size?")
        press(party, santa, "I have bought it")
        press(party, "Ann", "Send the note", "#santa-notes", text="No candles")
    press(far, "Elsa", "I have sent it", tracking="ZX81")
    shown = compare()
    assert "No candles" in shown
    assert "What size?" not in shown
    assert "ZX81" not in shown
    press(far, "Elsa", "Undo: not sent yet")
    # The messages about that slip are no part of the comparison.
    far.topic.outgoing.filter(key__startswith="plan").delete()
    for party in parties:
        wait(room, party)
        # This makes a parcel of Ben's gift, and changes nothing for Elsa's.
        press(party, "Ann", "Far away")
    assert "What size?" in compare()

    # She keeps her Santa in one, and gets a new one in the other.
    redraw(near, ["Ann", "Cleo", "Elsa", "Ben"], leaving=["Dev"])
    redraw(far, ["Ann", "Cleo"], ["Elsa", "Ben"], leaving=["Dev"])
    for party in parties:
        for name in ("Cleo", "Elsa", "Ben"):
            change(party, lambda locked, name=name: telling.set_bought(match_of(locked, name), True))
    compare()

    for party in parties:
        press(party, "Ann", "I have it!", thanks="Lovely")
        change(party, drawing.end_unrevealed)
    assert "the Santas stay a secret" in compare()

    for party in parties:
        change(party, drawing.reveal)
    assert texts(page(far, "Ann"), "#unmasked:not([open]) .drawn-name") == ["Cleo"]


def test_at_every_stage_a_guest_reads_only_their_own_match(room):
    party = plan(names=NAMES[:4], details={name: DETAILS[name] for name in NAMES[:4]})

    def walk(**may_read):
        for name in NAMES[:4]:
            read = seen_by(party, name, posts=name == "Dev")
            own = " ".join(str(answer) for (route, _), answer in read.items() if UNDER[route][0] == "g")
            public = " ".join(str(answer) for (route, _), answer in read.items() if UNDER[route][0] != "g")
            named = {other for other in NAMES if re.search(rf"\b{other}\b", own)}
            assert named == {name, *may_read.get(name, "").split()}
            assert not (party.gifts_assigned and re.search(rf"\b({'|'.join(NAMES)})\b", public))

    walk()
    draw(party)
    walk(Ann="Ben", Ben="Cleo", Cleo="Dev", Dev="Ann")
    press(party, "Ann", "Send the note", ".secret", text="What size?")
    press(party, "Ben", "I have sent it", tracking="ZX81")
    press(party, "Cleo", "Order it locally")
    wait(room, party)
    walk(Ann="Ben", Ben="Cleo", Cleo="Dev", Dev="Ann")
    redraw(party, ["Ann", "Ben", "Cleo"], leaving=["Dev"])
    change(party, drawing.end_unrevealed)
    # Their own messages still name the match that they had.
    walk(Ann="Ben", Ben="Cleo", Cleo="Dev Ann", Dev="Ann")


def test_opening_any_route_changes_nothing(db):
    party = draw(plan())
    before = [list(model.objects.values()) for model in (Guest, Pairing)]
    for url in urls(party, guest(party, "Ann")).values():
        stranger().get(url)
    assert [list(model.objects.values()) for model in (Guest, Pairing)] == before


@pytest.mark.parametrize("role", ["owner", "cohost"])
def test_a_host_is_stopped_at_every_route_of_anothers_page(db, role):
    host = make_host()
    party = draw(plan(owner=host if role == "owner" else make_host("Olga")))
    if role == "cohost":
        party.cohosts.add(host)
    client = Client()
    client.force_login(host, "django.contrib.auth.backends.ModelBackend")
    for route, url in urls(party, guest(party, "Ann"), "g").items():
        answers = [each for each in (client.get(url), client.post(url)) if each.status_code != 405]
        assert answers, route
        for answer in answers:
            assert "This would show you their match" in words(answer), route
            assert "Ben" not in answer.text, route

    looked = Form(page(party, "Ann", client), "Look anyway").send()
    assert "You give to Ben" in words(looked)
    for button in ("I have seen it", "I have bought it"):
        assert "you are only looking" in words(Form(looked, button).send())
    assert not (guest(party, "Ann").claimed_at)
    assert not (match_of(party, "Ann").seen_at)


def test_a_host_uses_her_own_page_her_wards_and_a_rehearsals(db):
    host = make_host()
    details = {"Ann": {"user": host, "email": host.email, "household": "Oak"}, "Ben": {"household": "Oak"}}
    party = draw(plan(owner=host, details=details), ["Ann", "Cleo", "Ben", "Dev", "Elsa"])
    party.households.update(carer=guest(party, "Ann"))
    client = signed_in(host)
    assert [page(party, name, client).status_code for name in NAMES[:3]] == [200, 200, 403]
    Form(page(party, "Ben", client), "I have seen it").send()
    assert match_of(party, "Ben").seen_at

    rehearsal = draw(plan(owner=host, rehearsal=True))
    Form(page(rehearsal, "Cleo", client), "I have seen it").send()
    assert match_of(rehearsal, "Cleo").seen_at


def test_a_match_is_named_only_under_its_lid(db):
    party = draw(plan())
    shown = soup(press(party, "Ann", "I have seen it"))
    for lid in shown.select("details:not([open])"):
        lid.replace_with(lid.summary)
    assert "Whom you give to" in str(shown)
    assert "Ben" not in str(shown)


def test_an_erased_santa_does_not_show_on_their_recipients_page_even_after_thanks(db):
    party = draw(plan())
    before = texts(press(party, "Ben", "I have it!", thanks="Lovely"), "#awaited, #santa-notes")
    change(party, erasure.erase, guest(party, "Ann"))
    assert texts(page(party, "Ben"), "#awaited, #santa-notes") == before
    assert "The guest that you drew has left" in words(page(party, "Elsa"))

    change(change(party, drawing.end_unrevealed), privacy.purge)
    seen_by(party, "Ben")
    assert not soup(page(party, "Ben")).select("#guest :is(textarea, input[type=text])")
