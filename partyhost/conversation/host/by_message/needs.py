"""What is waiting for a host's attention just now, each with the command that deals with it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.models import Move
from notifications.channels import registry
from notifications.models import Outgoing
from notifications.outgoing import errors
from partyhost.conversation.host import needs_you, players, reach, second_tries, undo_requests
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.models import HostMessage
from partyhost.conversation.outgoing import routing
from partyhost.conversation.play import questions
from partyhost.conversation.wording.text import one_line
from partyhost.languages import formats
from partyhost.parties.models import Guest, Party
from partyhost.parties.santa import pairings

# How long a turn with no clock may wait before the host is told. One with a clock ends by itself.
STUCK_AFTER = {Party.Pace.LIVE.value: timedelta(minutes=5), Party.Pace.SLOW.value: timedelta(days=1)}
LONGEST_QUOTE = 320


@dataclass(frozen=True)
class Need:
    keys: tuple[str, ...]  # stored in `HostContact.told` once she has heard it, so they hold only ids
    words: str
    guests: Sequence[Guest] = ()  # whom it names
    command: str = ""  # what a plain yes would mean, or "answer" when her words would be for the guest


def of(
    party: Party, everyone: Sequence[Guest], own: Sequence[Guest], told: Collection[str] = ()
) -> list[Need]:
    """Everything that needs this host. `own` is her own guest row, and any that share her phone.

    `told` has the keys that she has heard of, so that newly unreachable guests are listed apart.
    """
    others = [guest for guest in everyone if guest not in own and not guest.erased_at]
    is_playing = any(guest.rsvp != Guest.Rsvp.OUT for guest in own) or any(
        guest.name == party.host_name for guest in others
    )
    found = [
        *_budget(party),
        *_stuck(party, others),
        *_messages(party, others, hide=is_playing or party.is_draw),
    ]
    if party.status != Party.Status.FINISHED:
        found += [*map(_joining, players.applicants(party, others)), *_unreachable(party, others, told)]
    return [*found, *(_leaving(guest) for guest in pairings.waiting(party).leaving if guest not in own)]


def ending(party: Party, own: Sequence[Guest]) -> Iterator[Need]:
    """That the game is over, for a host who gets no result of her own and did not end it herself."""
    is_news = party.finished_at and timezone.now() - party.finished_at < timedelta(days=1)
    is_seated = any(guest.table_id for guest in own)
    if (
        is_news
        and not (is_seated or party.is_draw)
        and not party.tables.filter(match__moves__action=Move.END).exists()
    ):
        yield Need(("over",), _("The game is over, and everyone is being told their result."))


def _budget(party: Party) -> Iterator[Need]:
    is_paying = not party.rehearsal and any(transport.costs_money for transport in registry.live())
    if is_paying and sending.has_spent_budget(party):
        yield Need((f"budget:{party.topic.segment_limit}",), spent_budget(party))


def spent_budget(party: Party) -> str:
    limit = party.topic.segment_limit
    words = _(
        "All %(limit)d text segments are used, so texts are held. To raise the budget, send BUDGET %(more)d."
    )
    return words % {"limit": limit, "more": limit + max(limit // 2, 100)}


def _stuck(party: Party, listed: Sequence[Guest]) -> Iterator[Need]:
    now = timezone.now()
    for question in questions.with_guests(party) if party.status == Party.Status.PLAYING else ():
        since = question.last_asked_at or (None if question.contact_id else question.created_at)
        is_stuck = (
            since and now - since >= STUCK_AFTER[party.pace] and not (question.deadline or question.queued)
        )
        if since and is_stuck and question.guest in listed:
            words = _("We have waited %(long)s for %(name)s. Send REMIND %(name)s or SKIP %(name)s.")
            facts = {"name": question.guest.name, "long": formats.show_length(now - since, units=1)}
            yield Need((f"stuck:{question.pk}",), words % facts, [question.guest], "skip")


def _messages(party: Party, listed: Sequence[Guest], *, hide: bool) -> Iterator[Need]:
    others = set(listed)
    messages = [message for message in needs_you.waiting(party) if message.guest in others]
    requests = undo_requests.asked_in_each(party, messages)
    rest = "... " + _("(The rest is on the party's page.)")
    for message in messages:
        quote = Truncator(one_line(message.words)).chars(LONGEST_QUOTE, truncate=rest)
        facts = {"name": message.guest.name, "text": quote}
        words, command = _wording(
            asks_undo=message in requests, hide=hide and needs_you.spoils(message, party)
        )
        yield Need((key_of(message),), words % facts, [message.guest], command)


def key_of(message: HostMessage) -> str:
    # The time is in it because a repeated request to undo keeps its row, and is about a newer move.
    return f"message:{message.pk}:{message.created_at.timestamp():.0f}"


def _wording(*, asks_undo: bool, hide: bool) -> tuple[str, str]:
    """How to tell the host of a guest's message, and the command that her yes to it would mean."""
    if asks_undo:
        return _("%(name)s asks to take back a move. To allow it, send UNDO %(name)s."), "undo"
    if hide:
        words = _(
            "%(name)s wrote something that may spoil a surprise, so it is only on the party's page. "
            "To write back, send ANSWER %(name)s and your words."
        )
        return words, "answer"
    return _('%(name)s wrote: "%(text)s" To write back, send ANSWER %(name)s and your words.'), "answer"


def _joining(guest: Guest) -> Need:
    words = _("%(name)s asks to join. Send ADMIT %(name)s or DECLINE %(name)s.") % {"name": guest.name}
    return Need((f"joining:{guest.pk}",), words, [guest], "admit")


def _leaving(guest: Guest) -> Need:
    words = _("%(name)s asks to drop out of the draw. Send DROP %(name)s or DECLINE %(name)s.")
    if guest.erased_at:
        words = _("A guest has erased their details. Send DROP to take them out of the draw.")
    return Need((f"leaving:{guest.pk}",), words % {"name": guest.name}, [guest], "drop")


def _unreachable(party: Party, listed: Sequence[Guest], told: Collection[str]) -> Iterator[Need]:
    """The invited or seated guests whose every contact is barred or has failed, grouped by reason."""
    awaited = [g for g in listed if g.rsvp != Guest.Rsvp.OUT and (g.invited_at or g.table_id)]
    directory = routing.Directory(party, awaited)
    failed = (
        reach.held_up(party)
        .filter(state=Outgoing.State.FAILED)
        .order_by("pk")
        .only("contact", "channel", "error_code")
    )
    codes = {each.contact_id: each.error_code for each in failed if not second_tries.is_our_fault(each)}
    groups: dict[tuple[str, bool], list[Guest]] = {}
    for guest in awaited:
        ways = [sending.obstacle(each) or codes.get(each.pk, "") for each in directory.contacts(guest)]
        if ways and all(ways):
            groups.setdefault((ways[0], f"unreachable:{guest.pk}" in told), []).append(guest)
    for (code, _is_told), cut_off in groups.items():
        facts = {"names": reach.Failure("", cut_off).names, "why": errors.explain(code)}
        keys = tuple(f"unreachable:{guest.pk}" for guest in cut_off)
        yield Need(keys, _("We cannot reach %(names)s. %(why)s") % facts, cut_off)
