import pytest
from django.contrib.auth.models import User

from notifications.outgoing import sending
from partyhost.conversation.host import players
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.web.demo import prepare_demo
from partyhost.web.practice.views import rehearsal_path
from tests.web.playing import answer, change, guest, moves, plan, soup, start, texts

pytestmark = pytest.mark.django_db


@pytest.fixture
def host(client):
    host = User.objects.create(username="host")
    client.force_login(host)
    return host


def path(party):
    return f"/parties/{party.pk}/phones/"


def look(client, party, query=""):
    sending.drain()
    return client.get(path(party) + query)


def hidden(page, form):
    fields = soup(page).select_one(form).select("[type=hidden]")
    return {field["name"]: field["value"] for field in fields}


def test_a_tap_goes_through_the_inbox_once_and_brings_the_next_phone_forward(client, host):
    party = start(plan(owner=host), "5C")
    tap = hidden(look(client, party), ".asked .answers") | {"body": "DRAW"}
    for _tap in range(2):
        client.post(path(party), tap)
    page = look(client, party)
    assert (moves(party), texts(page, ".bubble.sent")) == ([("draw", "text")], ["DRAW"])
    assert texts(page, ".phone h3") == ["Ben", "Ann", "Cleo", "Dev"]


def test_a_question_is_offered_only_once_it_has_arrived(client, host):
    page = client.get(path(start(plan(owner=host))))
    assert (texts(page, ".asked .answers"), texts(page, ".asked [data-pending]")) == ([], ["…"])


def test_free_text_is_answered_and_stays_text(client, host):
    party = start(plan(owner=host))
    client.post(path(party), hidden(look(client, party), ".asked .typing") | {"body": "<b>hm</b>"})
    *_earlier, typed, reply = texts(look(client, party), ".asked .bubble")
    assert (typed, reply.endswith("Reply DRAW"), moves(party)) == ("<b>hm</b>", True, [])


def test_a_phone_that_stopped_can_start_again(client, host):
    party = plan(owner=host)
    phone = hidden(look(client, party), ".typing")
    for word in ("STOP", "START"):
        client.post(path(party), phone | {"body": word})
    assert texts(look(client, party), ".bubble.sent") == ["STOP", "START"]


def test_bots_take_one_guest_or_all_but_not_one_who_left(client, host):
    party = start(plan(owner=host))
    change(party, players.let_leave, guest(party, "Dev"))

    def switch(**form):
        client.post(path(party), form)
        return list(party.guests.values_list("autoplay", flat=True))

    assert switch(bots="on", **hidden(look(client, party), ".asked header form")) == ["bot", "", "", "left"]
    assert switch(bots="on") == ["bot", "bot", "bot", "left"]
    assert switch(bots="off") == ["", "", "", "left"]


def test_a_host_who_plays_sees_and_uses_only_their_own_phone(client, host):
    party = start(plan(owner=host))
    anns = hidden(look(client, party), ".asked .answers")
    guests.update_guest(guest(party, "Ben"), user=host)
    page = look(client, party, f"?phone={anns['phone']}")
    assert texts(page, ".phone h3") == ["Ben"]
    assert guest(party, "Ann").token not in page.text
    client.post(path(party), anns | {"body": "DRAW"})
    assert moves(party) == []
    client.post(f"/parties/{party.pk}/spoilers/", {"show": "yes"})
    assert len(texts(look(client, party), ".phone")) == 4


def test_the_phones_are_the_partys_hosts_alone(client, host):
    party, other = start(plan(owner=host)), plan(owner=host)
    client.post(path(other), hidden(look(client, party), ".asked .typing") | {"body": "DRAW"})
    assert moves(party) == []
    client.force_login(User.objects.create(username="stranger"))
    assert client.get(path(party)).status_code == 404
    client.logout()
    assert client.get(path(party)).status_code == 302


def test_any_phone_of_a_large_party_can_be_brought_forward(client, host):
    party = plan(owner=host, names=[f"Guest {n}" for n in range(12)], named=False)
    last = soup(look(client, party)).select("#others a")[-1]
    assert texts(look(client, party, last["href"]), ".phone h3")[0] == "Guest 11"


def test_the_demo_opens_with_no_account_and_makes_none(client):
    opened = prepare_demo()
    sending.drain()
    assert texts(client.get(opened), ".asked .answers button") == ["DRAW"]
    party = Party.objects.get()
    assert (party.rehearsal, party.guests.filter(autoplay="bot").count()) == (True, 6)
    assert not User.objects.exists()


def test_only_a_rehearsals_own_link_opens_it(client):
    real, rehearsal, other = plan(), plan(rehearsal=True), plan(rehearsal=True)
    borrowed = rehearsal_path(other).replace(f"/{other.pk}/", f"/{rehearsal.pk}/")
    tried = [rehearsal_path(rehearsal), rehearsal_path(real), borrowed]
    assert [client.get(each).status_code for each in tried] == [200, 404, 404]


def test_a_throw_is_shown_on_no_phone_and_in_no_log_until_both_are_in(client, host):
    party = answer(answer(start(plan("rps", owner=host))), "steal")

    def throw(words):
        client.post(path(party), hidden(look(client, party), ".asked .answers") | {"body": words})
        pages = look(client, party), client.get(f"/parties/{party.pk}/messages/")
        return ["rock, please" in page.text for page in pages]

    assert throw("rock, please") == [False, False]
    assert throw("paper") == [True, True]


def test_the_host_is_told_to_keep_each_throw_from_the_other_player(client, host):
    party = answer(start(plan("rps", owner=host)))
    hint = "Keep it from the other player"
    assert hint not in client.get(f"/parties/{party.pk}/").text
    answer(party, "steal")
    assert client.get(f"/parties/{party.pk}/").text.count(hint) == 2
