"""One family at each moment of its Secret Santa, and all that a message does there."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from notifications.incoming import inbox
from notifications.models import Contact, Outgoing
from partyhost.conversation import clock
from partyhost.conversation.host import invitations, starting
from partyhost.conversation.incoming import checks
from partyhost.conversation.models import Check
from partyhost.conversation.santa import drawing, notes, stand_ins, telling
from partyhost.parties import guests
from partyhost.parties.models import Guest
from partyhost.parties.santa import pairings, wishes

# Each gives to the next. Mina hosts, Luc uses email, and Pat hears for little Tim. Zed has said no.
CHAIN = ("Mina", "Rose", "Ben", "Tim", "Luc", "Pat")
NAMES = {"Luc": "Luc Martin"}
WISHES = {"Rose": ["warm slippers"], "Ben": ["hot sauce", "a jigsaw"], "Tim": ["dinosaurs"]}


def _full(name):
    return NAMES.get(name, name)


def _listed():
    ways = {name: {"phone": f"+120255501{n:02}", "consented": True} for n, name in enumerate([*CHAIN, "Zed"])}
    ways |= {"Luc": {"email": "luc@example.org"}, "Tim": {"household": "Parks"}}
    ways["Pat"]["household"] = "Parks"
    return [
        {"name": _full(name), **way} | ({} if name == "Tim" else {"address": f"{n} Elm St, Dover DE 19901"})
        for n, (name, way) in enumerate(ways.items(), 1)
    ]


def moments(room):
    """Takes the party to each moment in turn, and names it."""
    settings = {"name": "Lee Christmas", "host_name": "Mina", "host_phone": "+12025550100", "remote": True}
    room.load(_listed(), game="santa", price_limit="25", starts_at="2026-12-19T19:00", **settings)
    _play(room, invitations.invite_everyone)
    yield "invited"
    _play(room, _answer)
    yield "joined"
    room.draw(*map(_full, CHAIN), send=False)
    _play(room, lambda party: None)
    yield "drawn"
    _play(room, lambda party: telling.confirm(party.pairings.all()))
    yield "confirmed"
    yield "late"
    branches = {
        "noted": partial(_write_notes, text="What size are you?", from_santa=True),
        "answered": partial(_write_notes, text="Medium, thanks", from_santa=False),
        "changed": _admit_zed,
        "coming": _send_gifts,
        "standin": lambda party: stand_ins.ask(party, room.guest("Mina")),
        "revealed": drawing.reveal,
    }
    for moment, act in branches.items():
        with transaction.atomic():
            _play(room, act)
            yield moment
            transaction.set_rollback(True)


def _answer(party):
    for guest in guests.of(party):
        guests.set_rsvp(guest, Guest.Rsvp.OUT if guest.name == "Zed" else Guest.Rsvp.IN)
        wishes.add(guest, WISHES.get(guest.name, []))


def _write_notes(party, text, from_santa):
    for each in pairings.of(party):
        notes.write(each, text, from_santa=from_santa)


def _admit_zed(party):
    """Only Ben has bought nothing, so his match changes."""
    party.pairings.exclude(giver__name="Ben").update(bought_at=timezone.now())
    zed = [guests.of(party).get(name="Zed")]
    starting.change_draw(party, zed, [], pairings.plan_change(party, zed, []).mark)


def _send_gifts(party):
    party.parcels.update(sent_at=timezone.now())


def _receive(room, name, text):
    guest = room.party.guests.get(name=_full(name))
    contact = Contact.objects.get(address=guest.phone or guest.email)
    room.traveller.shift(timedelta(seconds=1))
    message = inbox.receive(
        contact.channel, contact.address, text, topic=room.party.topic if guest.email else None
    )
    assert message.state == message.State.HANDLED, text
    return contact


def _play(room, act):
    """Then time passes. Our messages count as sent, since carriers are not what is tested."""
    room.host(act, send=False)
    for minutes in (0, 40):
        room.traveller.shift(timedelta(minutes=minutes, seconds=1))
        clock.tick()
        waiting = Outgoing.objects.filter(state=Outgoing.State.WAITING)
        waiting.update(state=Outgoing.State.SENT, first_tried_at=timezone.now())
    room.party.refresh_from_db()


def outcomes(room, messages):
    """What each message does, and our answer to it. Each is taken back before the next."""
    before, last = _facts(room.party), Outgoing.objects.latest("pk").pk
    return [_outcome(room, name, text, before, last) for name, text in messages]


def _outcome(room, name, text, before, last):
    party = room.party
    with transaction.atomic():
        contact = _receive(room, name, text)
        after, sent = _facts(party), Outgoing.objects.filter(pk__gt=last).order_by("pk")
        done = [*sorted(after - before), *(f"no {fact}" for fact in sorted(before - after))]
        done += [each for check in Check.objects.filter(contact=contact) for each in _proposed(check)]
        done += ["others told"] if sent.exclude(contact=contact).exists() else []
        answer = " ".join(" ".join(each.body for each in sent.filter(contact=contact)).split())
        transaction.set_rollback(True)
    return "; ".join(each for each in done if not each.startswith("no rsvp")) or "-", answer


def _facts(party):
    def each(form, rows, *fields):
        return {form.format(*row) for row in rows.values_list(*fields or ["pk"])}

    waiting, gifts = party.santa_notes.exclude(due_at=None), party.gifts
    return {
        *each("rsvp {} {}", party.guests, "name", "rsvp"),
        *each("muted {}", party.guests.filter(notes=Guest.Notes.MUTED), "name"),
        *(f"wish {wish.name} <{wish}>" for wish in party.wishes.annotate(name=F("guest__name"))),
        *each("stop", Contact.objects.filter(consent=Contact.Consent.STOPPED)),
        *each("host", party.host_messages),
        *each("note to {} <{}>", waiting.filter(from_santa=True), "recipient__name", "text"),
        *each("note to the Santa of {} <{}>", waiting.filter(from_santa=False), "recipient__name", "text"),
        *each("seen {}", party.pairings.exclude(seen_at=None), "gift__bringer__name"),
        *each("bought {}", party.pairings.exclude(bought_at=None), "gift__bringer__name"),
        *each("sent {}", gifts.filter(parcel__sent_at__isnull=False), "bringer__name"),
        *each("got {} <{}>", gifts.exclude(received_at=None), "winner__name", "thanks"),
        *each("stands in {}", gifts.filter(stand_in=True), "bringer__name"),
    }


def _proposed(check):
    for_host = checks.is_for_host(check)
    for stored in check.stored_proposals[: 1 if for_host else None]:
        said = stored["instruction" if for_host else "said"]
        words = said["text" if for_host else "rest"]
        yield f"{'host ' if for_host else ''}{said['word']}?" + (f" <{words}>" if words else "")
