"""Which language each page is in, and choosing one on a page."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from games.registry import RULES
from notifications.incoming import reasons
from partyhost.conversation.host import invitations
from partyhost.parties import guests, planning
from partyhost.parties.models import Party
from partyhost.web.board.drawing import draw_board
from tests.support.made_up import languages_in
from tests.support.pages import Form, make_host, signed_in, soup, words
from tests.web.planning.test_import import confirm, preview
from tests.web.playing import answer, asked, change, guest, plan, start

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("made_up")]


def browser(language, host=None):
    client = signed_in(host) if host else Client(enforce_csrf_checks=True)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return client


def language_of(page):
    assert page["Content-Language"] == soup(page).html["lang"]
    return page["Content-Language"]


def speaking(party, **languages):
    for name, language in languages.items():
        guests.update_guest(guest(party, name), language=language)
    return party


def test_a_hosts_pages_and_her_new_party_follow_her_browser():
    client = browser("fr, es-MX;q=0.8, en;q=0.5", make_host())
    page = client.get("/parties/new/")
    assert (language_of(page), translation.get_language()) == ("es", "en")
    assert "Accept-Language" in page["Vary"]
    Form(page, soup(page).select("main form button")[-1]).send(name="Posada", drops_accents="on")
    assert list(Party.objects.values_list("language", "drops_accents")) == [("es", True)]


def test_the_host_sets_a_guests_language_and_the_list_shows_those_that_differ():
    party = speaking(plan(owner=(host := make_host()), language="es"), Cleo="es")
    client = browser("en", host)
    Form(client.get(f"/parties/{party.pk}/guests/{guest(party, 'Ben').pk}/"), "Save guest").send(
        language="ko"
    )
    listed = soup(client.get(f"/parties/{party.pk}/guests/"))
    assert [each.text for each in listed.select(".particulars [lang]")] == ["한국어"]
    assert "한국어" in client.get(reverse("guest_links_csv", args=[party.pk])).text
    copy = planning.copy_party(party, host, rehearsal=True)
    assert (copy.language, guest(copy, "Ben").language, guest(copy, "Ann").language) == ("es", "ko", "")


def test_a_list_brings_languages_and_one_that_we_lack_holds_nothing_up():
    party = plan(owner=(host := make_host()))
    page = preview(browser("en", host), party, "Name,Idioma\nAnn,Español\nMin,kr\nLuc,French\nEve,German")
    assert [each.text for each in soup(page).select("[data-shows=language]")] == ["Español", "한국어", "", ""]
    assert 'We do not have the language "French"' in words(page)
    confirm(page, {"3-language": "es"})
    assert [guest(party, name).language for name in ("Ann", "Min", "Luc", "Eve")] == ["es", "ko", "", "es"]


def test_a_guest_chooses_on_their_page_and_their_question_follows():
    party = start(plan("classic"))
    answer(party)
    question, client = asked(party), browser("ko")
    page = client.get(question.guest.path)
    assert language_of(page) == "en"
    assert client.get(f"{question.guest.path}language/?language=es").status_code == 405
    page = Form(page, "Español").send()
    assert (language_of(page), languages_in(soup(page).select_one(".question").get_text(" "))) == (
        "es",
        {"es"},
    )
    assert [o.move for o in asked(party).prompt.options] == [o.move for o in question.prompt.options]
    assert asked(party).prompt != question.prompt
    assert language_of(Form(page, "English").send(language="xx")) == "es"


def test_a_guests_error_pages_are_theirs_too():
    path, client = guest(speaking(plan(), Ann="ko"), "Ann").path, browser("es")
    assert language_of(client.get(f"{path}address/")) == "ko"
    assert language_of(client.post(f"{path}rsvp/")) == "ko"
    assert language_of(client.get(soup(client.get(path)).select_one(".site-footer a")["href"])) == "ko"
    assert language_of(client.get("/g/0000/")) == "es"


def test_a_page_has_its_own_language_though_its_messages_go_to_a_carer():
    party = plan("deck", ("Halmeoni",))
    guests.add_guests(party, [{"name": "Ann", "email": "a@example.com", "household": "A"}, {"name": "Ben"}])
    guests.update_guest(guest(party, "Halmeoni"), household="A", language="ko")
    start(party, "QH")
    assert asked(party).guest.name == "Halmeoni"
    for name, language in (("Halmeoni", "ko"), ("Ann", "en")):
        question = soup(Client().get(guest(party, name).path)).select_one(".question .asked").get_text()
        assert languages_in(question) == {language}


@pytest.mark.parametrize("game", RULES)
def test_pages_at_one_table_share_no_words_and_the_board_follows_the_party(game):
    party = answer(start(speaking(plan(game, language="ko"), Ann="es", Ben="en")))
    for path, language, others in [
        (guest(party, "Ann").path, "es", "û"),
        (f"/b/{party.board_token}/", "ko", "ü"),
        (guest(party, "Ben").path, "en", "üû"),
    ]:
        page = browser("es").get(path)
        assert language_of(page) == language
        assert set(page.text).isdisjoint(others)
        # Spanish writes 1,5, which no style or picture can take.
        assert not re.search(r'(?:style|data-[\w-]+|width|height)="[^"]*\d,\d', page.text)
    assert "û" in draw_board(party)


def test_the_join_page_starts_in_the_browsers_language_and_saves_it():
    party = speaking(plan(language="ko"), Ben="en")
    door = f"/j/{party.join_token}/"
    assert language_of(browser("fr").get(door)) == "ko"
    assert language_of(Form(browser("es").get(door), "Ann").send()) == "es"
    # The host's word counts for more than a browser's, and their own for more than hers.
    assert language_of(Form(browser("es").get(door), "Ben").send()) == "en"
    picked = Form(browser("es").get(door), "English").send()
    assert language_of(Form(picked, "Add me").send(name="Eve")) == "en"
    assert [guest(party, name).language for name in ("Ann", "Ben", "Eve")] == ["es", "en", "en"]


def test_a_wrong_tap_leaves_no_language_behind():
    party = plan()
    page = Form(browser("es").get(f"/j/{party.join_token}/"), "Ann").send()
    Form(page, soup(page).select_one("form[action*=not] button")).send()
    assert guest(party, "Ann").language == ""


def test_what_is_printed_is_for_its_readers():
    party = speaking(plan("cards", owner=(host := make_host()), language="es"), Ann="ko")
    client = browser("en", host)
    sheet = soup(client.get(f"/parties/{party.pk}/cheat-sheet/"))
    assert [link["lang"] for link in sheet.select("a[href^='?language']")] == ["es", "ko"]
    assert (sheet.html["lang"], languages_in(sheet.article.get_text(" "))) == ("en", {"es"})
    sheet = soup(client.get(f"/parties/{party.pk}/cheat-sheet/?language=ko"))
    assert languages_in(sheet.article.get_text(" ")) == {"ko"}
    cards = soup(client.get(f"/parties/{party.pk}/guests/links/")).select(".link-cards li")
    assert [languages_in(card.get_text(" ")) for card in cards] == [{"ko"}, {"es"}, {"es"}, {"es"}]


def test_the_unsubscribe_page_is_the_guests(smtp):
    party = plan()
    guests.update_guest(guest(party, "Ann"), email="ann@example.com", language="ko")
    change(party, invitations.invite_everyone)
    token = party.topic.outgoing.get(contact__address="ann@example.com").token
    assert language_of(browser("es").get(f"/hooks/unsubscribe/{token}")) == "ko"


def test_why_a_message_was_set_aside_is_worded_for_whoever_looks():
    with translation.override("es"):
        assert reasons.explain("It is an automatic reply.") == "It is an aütomatic reply."
        assert reasons.explain(reasons.UNREADABLE % "x") == "It coüld not be read (x)."
