"""Walks every route as people who should not get in. A new route fails here until it is given a rule.

Live streams are not Django routes; tests/web/live covers them.
"""

import re
from io import BytesIO

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission, User
from django.test import Client
from django.urls import get_resolver, reverse
from PIL import Image

from partyhost.conversation.models import Question
from partyhost.parties import gifts
from partyhost.parties.models import Gift, Parcel, Party
from partyhost.web.accounts import host_links
from tests.support.room import texters

RULES = {
    "anyone": """healthz login logout password_forgotten
        privacy_policy privacy_policy_file sms_terms sms_terms_file""",
    "twilio": "twilio-sms",
    "secret link": "unsubscribe password_reset host_link rehearsal_phones join join_not_me join_me_after_all",
    "board link": "board board_now board_join_code board_photo",
    "guest link": """guest_page guest_now guest_rsvp guest_gift guest_photo guest_address guest_preferences
        guest_shop guest_kind guest_repack guest_trade guest_trade_answer
        guest_name_gift guest_answer guest_sent guest_got guest_not_sent guest_not_got guest_erase
        guest_say guest_react guest_unsay guest_where guest_presence guest_language
        guest_seen guest_bought guest_wish guest_unwish guest_note guest_note_back guest_mute_notes
        guest_never_came guest_volunteer""",
    "any host": "account faults home party_new",
    "operator": "hosts host_link_withdraw setup setup_checks",
    "its hosts": """party party_invite party_remind party_announce joiner_approve joiner_decline
        party_dismiss_notice party_replace_link party_rehearse party_start party_seats seats_reorder
        seats_choose_table party_move party_pause party_resume party_more_time party_undo party_name_gift
        party_end party_latecomer player player_seat player_rsvp player_wearing player_leave player_come_back
        player_resend party_messages party_recap party_results_csv party_file party_cheat_sheet party_copy
        draw_exclusions draw_lift draw_mix draw_forget draw_wishes draw_wish_list draw_remind draw_notes
        draw_read draw_latecomer draw_change draw_call_off draw_reveal draw_end draw_turn_down
        draw_guest_notes draw_stand_in draw_arrived
        host_contacts party_table_talk remark_hide player_mute player_prize
        needs_you_reply needs_you_dismiss needs_you_undo player_remove party_restart party_rematch
        party_attendance party_in_room party_play_too party_stop_playing party_tell_changes
        deck_edit deck_preview deck_cards party_time party_fit party_unfit party_by_country
        party_spoilers party_edit party_cohosts cohost_remove cohost_link_withdraw party_guests guest_edit
        guest_new_link guest_remove guest_import guest_import_save guest_links guest_links_csv
        party_households
        household_new household_edit household_remove party_gifts gift_edit spare_new spare_edit
        host_gift_photo gift_remove party_phones party_parcels parcel_mark party_privacy party_keep
        parcel_repack gift_settle
        trade_reverse gift_shop parcel_not_sent gift_not_arrived party_erase_guest party_delete""",
}
RULE_OF = {name: rule for rule, names in RULES.items() for name in names.split()}
MADE_UP = "0" * 24
SECRETS = re.compile(r"Hidden|Secret Lane|\(?202\)? ?-?555-?0100")


def routes(patterns=None, path="", namespace=""):
    """Each route's name and the names of its arguments."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        here = path + str(entry.pattern)
        if hasattr(entry, "url_patterns"):
            yield from routes(
                entry.url_patterns, here, f"{entry.namespace}:" if entry.namespace else namespace
            )
        elif entry.name or not namespace:
            yield f"{namespace}{entry.name or here}", re.findall(r"<(?:\w+:)?(\w+)>", here)


class World:
    """A party in mid-game that is full of secrets, and another host's party beside it."""

    def __init__(self, room):
        owner, cohost, self.outsider = (User.objects.create_user(f"{name}@example.com") for name in "abc")
        self.outsider.user_permissions.add(Permission.objects.get(codename="add_party"))
        self.other = room.load(texters("Yan", "Zed", phone=None), name="Other", remote=True)
        room.start()
        listed = texters("Hidden Ann", "Hidden Ben", household="Hidden home", address="1 Secret Lane")
        self.party = party = room.load(listed, name="Hidden party", remote=True)
        room.start()
        Party.objects.filter(pk=party.pk).update(owner=owner)
        Party.objects.filter(pk=self.other.pk).update(owner=self.outsider)
        party.cohosts.add(cohost)
        self.guest, photo = party.guests.first(), BytesIO()
        Image.new("RGB", (4, 4)).save(photo, "JPEG")
        # The first player has opened the other's gift, so their own is still wrapped.
        gifts.save_gift(self.guest.gift, name="Hidden gift", photo=photo.getvalue())
        question = Question.objects.open().get(party=party)
        self.arguments = {
            "party_id": party.pk,
            "guest_id": self.guest.pk,
            "gift_id": self.guest.gift.pk,
            "table_id": self.guest.table_id,
            "household_id": self.guest.household_id,
            "parcel_id": Parcel.objects.create(party=party).pk,
            "link_id": host_links.make(owner, party).pk,
            "user_id": cohost.pk,
            "question_id": question.pk,
            "index": 0,
            "token": MADE_UP,
            "key": MADE_UP,
            "uidb64": "MQ",
        }
        self.form = {"guest": self.guest.pk, "question": question.pk, "option": 0, "name": "Mine", "table": 1}

    def visitors(self):
        """Each has been to their own page, so holds whatever cookies that gives."""
        people = {name: Client() for name in ("stranger", "guest", "another party's guest", "another host")}
        people["guest"].get(self.guest.path)
        people["another party's guest"].get(self.other.guests.first().path)
        people["another host"].force_login(self.outsider)
        return people

    def visit(self, client, name, arguments, **changed):
        values = self.arguments | changed
        url = reverse(name, kwargs={argument: values.get(argument, 1) for argument in arguments})
        return [client.get(url), client.post(url, self.form)]

    def stored(self):
        rows = [list(Party.objects.filter(pk=self.party.pk).values()), list(self.party.cohosts.all())]
        for model in apps.get_models():
            if any(field.name == "party" and field.concrete for field in model._meta.fields):
                rows.append(list(model.objects.filter(party=self.party).values()))
        return rows


@pytest.fixture
def world(room):
    return World(room)


def text_of(response):
    return "" if response.streaming else response.text


def is_turned_away(response):
    return response.status_code in (403, 404, 405) or "/login/" in response.headers.get("Location", "")


def test_every_route_has_a_rule():
    assert {name for name, _arguments in routes() if not name.startswith("admin:")} == RULE_OF.keys()


def test_the_secrets_are_there_for_their_host_to_see(world):
    client = Client()
    client.force_login(User.objects.get(username="a@example.com"))
    pages = [world.visit(client, name, ["party_id"])[0].text for name in ("party_households", "party_guests")]
    assert set(SECRETS.findall("".join(pages))) == {"Hidden", "Secret Lane", "(202) 555-0100"}
    assert world.visit(client, "host_gift_photo", ["party_id", "gift_id"])[0].status_code == 200


def test_nobody_gets_in_without_the_sign_in_or_the_link(world):
    before, let_in = world.stored(), []
    for who, client in world.visitors().items():
        for name, arguments in routes():
            rule = "operator" if name.startswith("admin:") else RULE_OF[name]
            if name in ("logout", "admin:login", "admin:logout", "admin:app_list"):
                continue
            is_open = rule == "anyone" or (rule == "any host" and who == "another host")
            for response in world.visit(client, name, arguments):
                spent_link = rule == "secret link" and "<form" not in text_of(response).partition("<main")[2]
                if SECRETS.search(text_of(response)) or not (
                    is_open or spent_link or is_turned_away(response)
                ):
                    let_in.append((who, name, response.request["REQUEST_METHOD"], response.status_code))
    assert let_in == []
    assert world.stored() == before


def test_a_key_to_one_party_opens_nothing_in_another(world):
    before, client = world.stored(), world.visitors()["another host"]
    keys = {
        "its hosts": {"party_id": world.other.pk},
        "guest link": {"token": world.other.guests.first().token},
        "board link": {"token": world.other.board_token},
    }
    ends_the_key = ("guest_erase", "party_replace_link")
    for name, arguments in routes():
        if (key := keys.get(RULE_OF.get(name))) and name not in ends_the_key:
            for response in world.visit(client, name, arguments, **key):
                assert not SECRETS.search(text_of(response)), name
                assert not (response.streaming and "gift_id" in arguments), name
    assert world.stored() == before


def test_a_link_of_one_kind_is_no_link_of_another(world):
    tokens = {
        "guest link": world.guest.token,
        "board link": world.party.board_token,
        "join": world.party.join_token,
    }
    for name, arguments in routes():
        for kind, token in tokens.items():
            if "token" in arguments and kind not in (RULE_OF[name], name) and name != "password_reset":
                responses = world.visit(Client(), name, arguments, token=token)
                assert not any(SECRETS.search(text_of(response)) for response in responses), (name, kind)


def test_a_wrapped_gift_stays_hidden_from_the_partys_own_guests_and_board(world):
    neighbour = world.party.guests.last()
    assert Gift.objects.get(pk=world.arguments["gift_id"]).name == "Hidden gift"
    for name, arguments in routes():
        token = {"guest link": neighbour.token, "board link": world.party.board_token}.get(RULE_OF.get(name))
        if token and name != "guest_erase":
            response = world.visit(Client(), name, arguments, token=token)[0]
            assert "Hidden gift" not in text_of(response), name
            assert not response.streaming, name
