"""What many guests' open pages show, read all at once, so that a change costs little for each page.

A page's live part is the table's parts (`at_table`), which can be sent ready-made, and the rest, which has
forms and secrets and so must be fetched. A snapshot holds the first, and a fingerprint of the second.
Whatever web/guest/now.html shows outside the table's parts must count in that fingerprint, or an open page
will miss a change to it.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, Model, Q, Sum
from django.db.models.functions import Length
from django.utils import translation

from partyhost.conversation.host import players
from partyhost.conversation.remarks import showing
from partyhost.conversation.wording.standings import standings
from partyhost.parties import guests
from partyhost.parties.models import Gift, Guest, Party
from partyhost.web.board.per_version import once_per_version, scenes_of
from partyhost.web.board.scene import Scene
from partyhost.web.guest import at_table, choices, recent_messages


@dataclass(frozen=True)
class Snapshot:
    version: int
    parts: dict[str, str]
    fingerprint: object  # only ever compared, and never sent

    def changes_since(self, earlier: "Snapshot") -> dict[str, str] | None:
        """The parts that bring the earlier page up to date, or None if it has to be fetched again."""
        if self.fingerprint != earlier.fingerprint:
            return None
        return {selector: html for selector, html in self.parts.items() if html != earlier.parts[selector]}


def take(party: Party, tokens: Collection[str]) -> dict[str, Snapshot]:
    """By guest's token. A draw and a finished party have none, since their pages show much else."""
    if party.is_draw or party.status == Party.Status.FINISHED:
        return {}
    listed = list(guests.of(party).filter(Q(token__in=tokens) | Q(household__carer__token__in=tokens)))
    by_language = defaultdict(list)
    for guest in listed:
        if guest.token in tokens and not guest.erased_at:
            by_language[guest.reads_in].append(guest)
    fingerprints, taken = _Fingerprints(party, listed), {}
    for language, readers in by_language.items():
        with translation.override(language):
            everyone = (each for guest in readers for each in (guest, *fingerprints.wards[guest]))
            scenes = scenes_of(party, {guest.table_id for guest in everyone if guest.table_id})
            for guest in readers:
                scene = scenes.get(guest.table_id or 0)
                parts = at_table.parts(guest, scene) if scene else {}
                taken[guest.token] = Snapshot(party.version, parts, fingerprints.of(guest, scene))
    return taken


class _Fingerprints:
    """A fingerprint may change though its page does not, which only costs a fetch."""

    def __init__(self, party: Party, listed: list[Guest]) -> None:
        """`listed` includes everyone's wards."""
        self.party = party
        self.wards: dict[Guest, list[Guest]] = defaultdict(list)
        for guest in listed:
            if guest.spoken_for_by != guest:
                self.wards[guest.spoken_for_by].append(guest)
        # An erasure rewrites other guests' messages.
        self.of_party = _fields(party, "version"), party.guests.exclude(erased_at=None).count()
        all_seated = all(guest.table_id for guest in listed)
        self.takes_latecomers = not all_seated and players.takes_latecomers(party)
        self.gifts = {gift.bringer_id: gift for gift in party.gifts.filter(bringer__in=listed)}
        self.questions = choices.open_questions(party, listed)
        # A body may grow as it leaves, since table talk is added then.
        messages = recent_messages.sent_to(party, listed).order_by().values_list("contact__address")
        totals = messages.annotate(Count("pk"), Max("pk"), length=Sum(Length("body")))
        self.messages = {address: rest for address, *rest in totals}
        self.remarks: dict[int | None, list[object]] = defaultdict(list)
        remarks = showing.shown_at(party, None).values_list("table", "before_start", "pk", "guest__name")
        for table_id, before_start, *remark in remarks:
            self.remarks[None if before_start else table_id].append(remark)

    def of(self, guest: Guest, scene: Scene | None) -> object:
        wards, gift = self.wards[guest], self.gifts.get(guest.pk)
        askings = choices.askings(self.party, [guest, *wards], self.questions)
        return (
            self.of_party,
            [_fields(row) for row in (guest, guest.household, gift, *wards)],
            guest.reads_in,
            [(vars(asking), asking.question.deadline) for asking in askings],
            {address: self.messages.get(address) for address in recent_messages.addresses_of(guest)},
            self.remarks[None],
            self.remarks[guest.table_id],
            _of_seat(guest, gift, scene) if scene else self.takes_latecomers,
        )


def _of_seat(guest: Guest, brought: Gift | None, scene: Scene) -> object:
    board, place = scene.game.board, scene.places.get(guest.key)
    held = place.thing.gift if place and place.thing else None
    of_table = once_per_version(scene.party, f"fingerprint {scene.table.pk}", lambda: _of_table(scene))
    # In a room they are told what to write on the gift that they brought, until play has opened it.
    numbered = brought.key if brought and scene.loaded.is_in_room(brought) else None
    is_opened = numbered is not None and scene.has_been_played and board.shows(scene.view, numbered)
    to_name = held.pk if held and not held.name else None
    own = board.own_context(scene.loaded.view(guest.key)) if place and board.own_template else None
    return of_table, bool(place), bool(place and place.thing), is_opened, to_name, own, place and place.extra


def _of_table(scene: Scene) -> object:
    return list(at_table.seats(scene)), scene.view.finished, standings(scene.view, scene.cast)


def _fields(row: Model | None, *left_out: str) -> list[Any]:
    fields = row._meta.concrete_fields if row else ()
    return [getattr(row, field.attname) for field in fields if field.name not in left_out]
