"""Telling each Santa of their match until they confirm it, and of changes to its wish list."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta

from django.db.models import F, Q, prefetch_related_objects
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.models import Contact, Incoming
from partyhost.conversation.after import deliveries
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.invitation import spend
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import Words, for_reader, later, render
from partyhost.conversation.santa import wording
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.problems import Stale
from partyhost.parties.santa import pairings

BETWEEN_REMINDERS, MOST_REMINDERS = timedelta(days=2), 2
UNSEEN = Q(seen_at=None)


def key_for(party: Party) -> str:
    """The outbox key of the messages that tell Santas their matches."""
    return f"match:{party.pk}"


def news_key_for(party: Party) -> str:
    """The outbox key of the draw's other news."""
    return f"santa:{party.pk}"


def tell_untold(party: Party) -> None:
    """Tell each Santa who has not confirmed their match, unless it already went to their present contact."""
    if party.status != Party.Status.DRAWN:
        return
    unseen = pairings.of(party, UNSEEN)
    routes = routing.routes(party, [each.santa for each in unseen])
    tell(party, [each for each in unseen if (to := routes[each.santa.pk]) and to.pk != each.told_by_id])


def tell(party: Party, listed: Sequence[Pairing], *, is_reminder: bool = False) -> None:
    """Send these matches to their Santas, and set when to remind each who has not confirmed."""
    routes = routing.routes(party, [each.santa for each in listed])
    if not (listed := [each for each in listed if routes[each.santa.pk]]):
        return
    prefetch_related_objects([guest for each in listed for guest in (each.recipient, each.santa)], "wishes")
    texts: dict[Guest, list[str]] = defaultdict(list)
    about: dict[Guest, list[int]] = defaultdict(list)
    listed.sort(key=lambda each: (each.santa.spoken_for_by != each.santa, each.santa.pk))
    first = {routes[each.santa.pk]: each for each in reversed(listed)}
    last = {routes[each.santa.pk]: each for each in listed}
    for each in listed:
        contact = routes[each.santa.pk]
        with for_reader(each.santa):
            news = wording.news(
                each, is_first=each == first[contact], is_last=each == last[contact], is_reminder=is_reminder
            )
        texts[each.santa].append(news)
        about[each.santa] += filter(None, [each.recipient_id, each.replaces_id])
        each.told_by, each.wishes_due_at = contact, None
        each.wishes_told = [str(wish) for wish in each.recipient.wishes.all()]
        is_due = not each.seen_at and each.reminders < MOST_REMINDERS
        each.remind_at = timezone.now() + BETWEEN_REMINDERS if is_due else None
    Pairing.objects.bulk_update(listed, ["told_by", "wishes_told", "wishes_due_at", "remind_at"])
    send_notices(
        party,
        {santa: "\n".join(lines) for santa, lines in texts.items()},
        quiet=deliveries.waits_for_morning(party),
        key=key_for(party),
        about=about,
        reply_line=gettext_lazy("Reply SEEN so that we know you have it"),
    )


def tell_afresh(party: Party, santas: Collection[Guest]) -> None:
    """Tell these Santas again and ask them to confirm, after a change of contact or at the host's wish."""
    party.pairings.filter(gift__bringer__in=santas).update(told_by=None, seen_at=None)
    tell_untold(party)


def has_reached(contact: Contact, listed: Collection[Pairing], reply: Incoming) -> bool:
    """Whether the message with these matches had left before the reply came, so that it can answer it."""
    telling = contact.outgoing.filter(key=key_for(next(iter(listed)).gift.party)).last()
    left_at = telling and telling.first_tried_at
    return all(each.told_by_id for each in listed) and bool(left_at and left_at <= reply.received_at)


def confirm(listed: Collection[Pairing]) -> None:
    unseen = Pairing.objects.filter(UNSEEN, pk__in=[each.pk for each in listed])
    unseen.update(seen_at=timezone.now(), ever_seen=True, remind_at=None)


def set_bought(pairing: Pairing, is_bought: bool) -> None:
    pairing.bought_at = (pairing.bought_at or timezone.now()) if is_bought else None
    pairing.save(update_fields=["bought_at"])
    confirm([pairing])


def remind(party: Party, only: Collection[Guest] | None = None) -> None:
    """At the host's wish, remind Santas who have not confirmed or bought. She is not told who they are."""
    pairings.require_drawn(party)
    listed = pairings.of(party) if only is None else pairings.given_by(party, list(only))
    listed = [each for each in listed if not (each.recipient.erased_at or each.santa.rsvp == Guest.Rsvp.OUT)]
    if not (behind := [each for each in listed if not (each.seen_at and each.is_bought)]) and only is None:
        raise Stale(_("Everyone has seen their match and bought a gift."))
    tell(party, [each for each in behind if not each.seen_at], is_reminder=True)
    notify_santas(party, {each: later(_time_to_buy, each) for each in behind if each.seen_at})


def remind_unseen(party: Party) -> None:
    """Send the automatic reminders that are due, to Santas who have not confirmed."""
    due = Q(remind_at__lte=timezone.now())
    party.pairings.filter(due).update(reminders=F("reminders") + 1)
    listed = pairings.of(party, due, UNSEEN) if party.status == Party.Status.DRAWN else []
    party.pairings.filter(due).update(remind_at=None)
    tell(party, [each for each in listed if each.santa.rsvp != Guest.Rsvp.OUT], is_reminder=True)


def tell_of_wishes(party: Party) -> None:
    """Tell Santas how their recipient's wish list has changed, unless the gift has already been sent."""
    due = pairings.of(party, Q(wishes_due_at__lte=timezone.now()))
    prefetch_related_objects([each.recipient for each in due], "wishes")
    texts = {}
    for each in due:
        wishes, before = [str(wish) for wish in each.recipient.wishes.all()], each.wishes_told
        each.wishes_due_at, each.wishes_told = None, wishes
        knows = each.told_by_id or each.seen_at
        if knows and set(wishes) != set(before) and party.status == Party.Status.DRAWN and not each.is_sent:
            texts[each] = later(_wish_news, each.recipient, before, wishes)
    Pairing.objects.bulk_update(due, ["wishes_due_at", "wishes_told"])
    notify_santas(party, texts)


def notify_santas(party: Party, texts: Mapping[Pairing, Words]) -> None:
    """Send each text to its pairing's Santa. A stand-in has two pairings, and gets both in one message."""
    lines: dict[Guest, list[str]] = defaultdict(list)
    about: dict[Guest, list[int]] = defaultdict(list)
    for pairing, text in texts.items():
        lines[pairing.santa].append(render(text, pairing.santa))
        about[pairing.santa].append(pairing.recipient_id)
    if lines:
        notify(party, {santa: "\n".join(lines[santa]) for santa in lines}, about=about)


def notify(
    party: Party,
    texts: Mapping[Guest, Words],
    *,
    about: Mapping[Guest, Collection[int]] | None = None,
    key: str = "",
) -> None:
    """Send news of the draw, under the party's name. `about` has the other guests whom each text names."""
    send_notices(
        party,
        {guest: f"{party.name}: {render(text, guest)}" for guest, text in texts.items()},
        quiet=deliveries.waits_for_morning(party),
        key=key or news_key_for(party),
        about=about,
    )


def _time_to_buy(pairing: Pairing) -> str:
    party = pairing.gift.party
    return sentences(
        _("A reminder to find a gift for %(name)s.") % {"name": pairing.recipient},
        spend(party),
        wording.date(party, pairing.santa),
        _("Once you have it, send BOUGHT."),
    )


def _wish_news(recipient: Guest, before: list[str], wishes: list[str]) -> str:
    name, parts = {"name": recipient}, []
    if added := [wish for wish in wishes if wish not in before]:
        parts.append(wording.wish_list(_("%(name)s now wishes for:") % name, added, wording.MOST_WISHES_TOLD))
    if gone := [wish for wish in before if wish not in wishes]:
        parts.append(wording.wish_list(_("%(name)s no longer wants:") % name, gone, wording.MOST_WISHES_TOLD))
    return "\n".join(parts)
