"""Choosing a language by text or email, being offered one, and who is written to in which."""

import re
from datetime import timedelta

import pytest
from django.utils import translation

from partyhost.conversation.host import announcements, edits, invitations, needs_you
from partyhost.parties import guests, planning
from tests.conversation.hosting.conftest import PHONE, Host
from tests.support.made_up import languages_in
from tests.support.pages import make_host
from tests.support.room import MORNING, texters

pytestmark = pytest.mark.usefixtures("made_up")
NAMES = ("Ann", "Ben", "Cleo")
IN_SPANISH = "¿Dónde es la fiesta? No tengo la dirección"


def chosen(room):
    return list(room.party.guests.order_by("pk").values_list("language", flat=True))


def stealing(room, listed=None, **settings):
    """Ben may open a gift, or steal Ann's."""
    room.load(listed or texters(*NAMES), "classic", place="remote", **settings)
    room.start()
    while room.question("Ann"):
        room.says("Ann", "open", after=45)
    return room.question("Ben")


def numbered(text):
    return re.findall(r"^\d+\) \w+", text, re.M)


def test_the_invitation_comes_again_in_the_new_language_and_can_be_answered(room):
    room.load(texters(*NAMES, consented=False))
    room.host(invitations.invite_everyone)
    answer = room.answer_to("Ben", "espanol por favor")
    assert (chosen(room), languages_in(answer)) == (["", "es", ""], {"es"})
    assert "send English" in answer
    assert "\nReply IN or OUT" in answer
    assert languages_in(room.answer_to("Ben", "IN")) == {"es"}
    back = room.answer_to("Ben", "English please")
    assert (languages_in(back), room.guest("Ben").rsvp) == ({"en"}, "in")


def test_what_we_asked_for_is_asked_again(room):
    room.load(texters(*NAMES, rsvp="in", gift=None))
    assert "What gift are yoû bringing" in room.answer_to("Ann", "한국어로 해주세요")
    assert not room.party.gifts.exists()


def test_a_check_is_put_again(room):
    room.load(texters(*NAMES, rsvp="in", gift=None))
    assert room.answer_to("Ann", "a brass teapot").endswith("Reply OK or NO")
    assert room.answer_to("Ann", "español").endswith("Reply OK or NO")
    room.says("Ann", "OK")
    assert "teapot" in room.party.gifts.get().name


def test_an_open_question_is_put_again_with_its_numbers_and_its_deadline(room):
    before = stealing(room, turn_seconds=600)
    first = room.to("Ben")[-1]
    again = room.answer_to("Ben", "한국어")
    after = room.question("Ben")
    assert languages_in(again) == {"ko"}
    assert numbered(again) == numbered(first) != []
    assert (after.pk, after.deadline) == (before.pk, before.deadline)
    room.says("Ben", numbered(again)[0].partition(")")[0])
    assert room.moves()[-1][0] == "steal"


def test_the_hosts_change_rewords_a_question_for_its_next_repeat(room):
    stealing(room)
    with edits.editing(room.party.pk) as party:
        guests.update_guest(guests.of(party).get(name="Ben"), language="es")
    assert room.settle() == []
    assert "ü" in room.question("Ben").prompt.reply_line
    assert room.question("Ben").prompt.reply_line in room.answer_to("Ben", "99")


def test_news_that_has_not_left_is_not_lost(room):
    room.load(texters(*NAMES), "classic", place="remote")
    room.start(send=False)
    room.host(announcements.announce, "Bring mittens", send=False)
    heard = "\n".join(room.to("Ann", room.says("Ann", "español")))
    assert "Bring mittens" in heard
    assert "Your turn" in heard


def test_a_gift_is_no_language(room):
    room.load(texters(*NAMES, rsvp="in", gift=None))
    room.says("Ann", "I'm bringing Spanish olives")
    room.says("Ben", "GIFT Korean")
    room.says("Cleo", "GIFT Don Quixote, in Spanish")
    assert chosen(room) == ["", "", ""]
    assert room.guest("Ben").gift.name == "Korean"


def test_a_gift_on_offer_is_chosen_by_its_name_unless_a_language_is_plainly_meant(room):
    stealing(room, texters(*NAMES, gift={"name": "Korean"}))
    room.says("Ben", "can you write in Korean?")
    room.says("Ben", "English")
    room.says("Ben", "Korean")
    assert (room.guest("Ben").language, room.moves()[-1][0]) == ("en", "steal")


def test_an_answer_to_the_host_is_no_language(room):
    room.load(texters(*NAMES, rsvp="in"))
    room.host(needs_you.write_to, room.guest("Ann"), "What food shall I order?")
    room.says("Ann", "Korean")
    assert (chosen(room), room.for_host()) == (["", "", ""], [("Ann", "Korean")])


def test_a_language_can_come_with_an_answer(room):
    room.load(texters(*NAMES))
    room.host(invitations.invite_everyone)
    answer = room.answer_to("Ann", "I'm in! Spanish please")
    assert (languages_in(answer), room.guest("Ann").rsvp, chosen(room)[0]) == ({"es"}, "in", "es")


def test_a_language_that_we_lack_gets_a_list_of_ours_and_commands_names_them(room):
    room.load(texters(*NAMES))
    assert "English, Español, 한국어" in room.answer_to("Ann", "French please")
    assert "Spanish or Korean: change language" in room.answer_to("Ann", "COMMANDS")
    assert chosen(room) == ["", "", ""]


def test_in_a_draw_the_match_is_told_again(room):
    room.load(texters(*NAMES), "santa")
    room.draw(*NAMES)
    answer = room.answer_to("Ann", "in Spanish")
    assert (languages_in(answer), "Ben" in answer, "SEEN" in answer) == ({"es"}, True, True)


def test_by_email_the_whole_mail_changes(mail_room):
    room = mail_room
    room.load([{"name": name, "email": f"{name.lower()}@example.com"} for name in NAMES])
    room.host(invitations.invite_everyone)
    (heard,) = room.says("Ann", "Hi,\n\nKorean please\n\nThanks,\nAnn")
    assert languages_in(heard.body) == {"ko"}
    assert '<html lang="ko">' in heard.mail.get_body(["html"]).get_content()


def test_a_shared_phone_has_its_owners_language_and_changes_as_one(room):
    ann, ben, cleo = texters(*NAMES)
    room.load([ann | {"language": "es"}, ben | {"phone": ann["phone"], "language": "ko"}, cleo], "attic")
    room.start()
    room.says("Ann", "Ben: RULES")
    assert languages_in(" ".join(room.to("Ben"))) == {"es"}
    assert languages_in(room.answer_to("Ann", "English")) == {"en"}
    assert chosen(room) == ["en", "en", ""]


def test_a_shared_phone_follows_its_owner_through_changes(room):
    ann, ben, cleo = texters(*NAMES)
    party = room.load([ann, ben | {"phone": ann["phone"], "language": "ko"}, cleo])
    planning.update_party(party, language="es")
    assert room.guest("Ben").written_to_in == "es"
    assert guests.of(planning.copy_party(party, None)).get(name="Ben").written_to_in == "es"
    guests.remove_guest(room.guest("Ann"))
    assert room.guest("Ben").written_to_in == "ko"


def test_a_childs_messages_change_with_their_carers(room):
    ann, ben = texters("Ann", "Ben")
    room.load([{"name": "Tim", "household": "A"}, ann | {"household": "A"}, ben], "classic")
    room.start()
    assert languages_in(room.answer_to("Ann", "español")) == {"es"}


def test_a_language_is_offered_once_in_itself(room):
    room.load(texters(*NAMES, rsvp="in"), venue="The barn")
    first, second = (room.answer_to("Ann", IN_SPANISH) for _ in range(2))
    assert "langüage, send Español." in first
    assert "Reply" not in first
    assert "Español" not in second
    assert chosen(room) == ["", "", ""]


@pytest.mark.parametrize(
    ("text", "offered"),
    [("Sí, claro", ["es"]), ("네", ["ko"]), ("yes, gracias 🎉", []), ("I’m in, José", [])],
)
def test_a_short_answer_draws_an_offer_if_it_took_that_languages_keyboard(room, text, offered):
    room.load(texters("Ann", "José", "Cleo"))
    room.host(invitations.invite_everyone)
    room.says("Ann", text)
    assert room.guest("Ann").offered_languages == offered


def test_an_offer_goes_with_a_moves_news(room):
    stealing(room)
    assert "send Español." in room.answer_to("Ben", "quiero abrir uno nuevo por favor")
    assert room.moves()[-1][0] == "open"


def test_no_offer_is_made_for_a_keyword_or_of_a_language_that_they_left(room):
    stealing(room, texters(*NAMES, language="es"))
    assert "English" not in room.answer_to("Ben", "steal 1")
    room.says("Cleo", "English")
    assert "Español" not in room.answer_to("Cleo", IN_SPANISH)


def test_an_opt_out_and_a_stranger_are_answered_in_their_own_language(room):
    room.load(texters(*NAMES, language="es"))
    assert languages_in(room.answer_to("Ann", "please stop texting me")) == {"es"}
    assert languages_in(room.answer_to("Ben", "수신거부")) == {"ko"}
    room.twilio.queue_text("+12025550177", IN_SPANISH)
    assert [languages_in(heard.body) for heard in room.settle()] == [{"es"}]


def test_a_host_has_the_partys_language_until_she_asks_for_hers(room):
    host = Host(room, PHONE)
    with translation.override("ko"):
        host.load(texters(*NAMES, language="en"), language="es")
    assert languages_in(room.log[0].body) == {"es"}
    assert languages_in(host.says("한국어")) == {"ko"}
    assert languages_in(host.says("COMMANDS")) == {"ko"}
    room.says("Ann", "HOST may I bring a friend?")
    assert languages_in(*host.waits()) == {"ko"}
    room.party.refresh_from_db()
    assert room.party.language == "es"


def test_a_host_who_plays_changes_both(room):
    host = Host(room, "+12025550100")
    host.load()
    host.says("español")
    assert (chosen(room)[0], languages_in(host.says("COMMANDS"))) == ("es", {"es"})
    assert room.party.host_contacts.get().language == "es"


def test_mail_to_a_host_is_not_in_the_language_of_the_guest_who_set_it_off(mail_room):
    room = mail_room
    party = room.load(texters(*NAMES, "Dev", language="ko"), "santa", language="es")
    type(party).objects.update(owner=make_host())
    room.draw(*NAMES, "Dev")
    heard = room.says("Ann", "OUT") + room.says("Ann", "OK")
    assert [languages_in(each.body) for each in heard if each.mail] == [{"es"}]


def test_a_notice_is_read_in_any_language(room):
    starts_at = (MORNING + timedelta(minutes=1)).isoformat()
    party = room.load(texters("Ann"), starts_at=starts_at, starts_itself=True)
    room.wait(minutes=2)
    assert party.notice.startswith("The game could not start")
    with translation.override("ko"):
        assert party.notice_words == party.notice.replace("u", "û")
