"""A Korean name that ends in a title takes no 님."""

import random
import re

import pytest
from django.test import Client

from catalogues import files
from partyhost.conversation.host import erasure, invitations
from partyhost.languages import LANGUAGES
from partyhost.languages.proofreading import proofread, proofread_page
from tests.support.room import texters


@pytest.mark.parametrize(
    ("worded", "sent"),
    [
        ("어머님님이 할머니님과 바꿨어요", "어머님이 할머니와 바꿨어요"),
        ("김순자 할머니님은 삼촌님을 기다려요", "김순자 할머니는 삼촌을 기다려요"),
        ("산타는 민수 오빠님이었어요. 아빠님 차례예요", "산타는 민수 오빠였어요. 아빠 차례예요"),
        ("<strong>엄마</strong>님이 들어와요", "<strong>엄마</strong>가 들어와요"),
        ("이모님이 민수님에게, 할머니님이랑", "이모님이 민수님에게, 할머니님이랑"),
    ],
)
def test_the_particle_follows_the_name(worded, sent):
    assert proofread(worded) == sent


def test_every_particle_in_the_catalogue_is_mended():
    strings = " ".join(str(message.string) for message in files.read(LANGUAGES["ko"]))
    mended = {proofread(f"할머니{ending}") for ending in re.findall("(?<=[}s])님[가-힣]*", strings)}
    assert [each for each in mended if re.match("할머니[님이은을과으]", each)] == []


def test_a_form_keeps_what_was_typed():
    form = '<input value="할머니님"><textarea>\n할머니님</textarea>'
    assert proofread_page(f"{form}할머니님") == f"{form}할머니"


def test_no_text_mail_or_page_has_a_second_title(mail_room):
    room, listed = mail_room, texters("할머니", "어머님", "민수")
    listed[1] |= {"phone": "", "email": "mother@example.org"}
    room.load(listed, language="ko")
    room.host(invitations.invite_everyone)
    room.start()
    room.play_out(random.Random(1))
    page = Client().get(room.guest("민수").path)
    mails = [heard.mail.get_body(["html"]).get_content() for heard in room.log if heard.mail]
    for shown in " ".join(heard.body for heard in room.log), " ".join(mails), page.text:
        assert "할머니" in shown
        assert not re.search("할머니님|님님", shown)
    assert int(page["Content-Length"]) == len(page.content)

    room.host(erasure.erase, room.guest("할머니"))
    assert "할머니" not in Client().get(room.guest("민수").path).text
