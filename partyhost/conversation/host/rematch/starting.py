"""Starting a rematch. The caller holds the finished party's lock."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.engine.options import as_json
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import invitations, reminders
from partyhost.conversation.host.starting import start_game
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.wording.text import sentences
from partyhost.parties import copies, guests, host_contacts, planning, seating
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem, Stale

LONGEST_NAME = 80
CARRIED_OVER = ["wearing", "muted", "invited_at", "claimed_at"]


@dataclass(frozen=True)
class Offer:
    """A game that a finished party could play next."""

    game: Game[Any]
    options: dict[str, Any]
    needs_gifts: bool  # If so, it waits in planning until the host starts it.


def offers(party: Party) -> list[Offer]:
    """The game just played, then the others that there are enough players for."""
    count = sum(map(_plays_on, guests.of(party)))
    games = sorted(GAMES.values(), key=lambda game: game.key != party.game)
    return [_offer(party, game) for game in games if count >= game.rules.min_players]


def start_rematch(party: Party, game: str = "") -> Party:
    """The new party, with the same guests. `game` is a key, or "" for the same game again.

    Real gifts have been seen and won, so a game that needs them waits in planning for new ones, and the
    guests are asked. Any other is dealt at once.
    """
    require_possible(party)
    offer = _offer(party, _game(game or party.game))
    rematch = planning.copy_party(
        party,
        party.owner,
        name=_name(party),
        game=offer.game.key,
        options=offer.options,
        rehearsal=party.rehearsal,
    )
    rematch.rematch_of = party
    # If a game in the middle of the series was deleted, a later one may already have the token that this
    # would inherit. This one then keeps its own.
    if not Party.objects.filter(board_token=(token := copies.rematch_token(party.board_token))).exists():
        rematch.board_token = token
    rematch.save(update_fields=["rematch_of", "board_token"])
    _carry_hosts_over(party, rematch)
    _carry_guests_over(party, rematch)
    if party.rehearsal:
        _wrap_samples_again(party, rematch)
    if not offer.needs_gifts:
        start_game(rematch)
        return rematch
    seated = seating.players(rematch)
    seating.split(rematch, seated)  # Refuses too few before anybody is asked for a gift.
    rematch.guests.filter(pk__in=[guest.pk for guest in seated]).update(invited_at=timezone.now())
    news = later(_called_back, party, rematch, copies.series(party)[0].name)
    send_notices(rematch, dict.fromkeys(seated, news), key=invitations.CALLED_BACK)
    return rematch


def require_possible(party: Party) -> None:
    if party.status != Party.Status.FINISHED:
        raise Stale(_("A rematch has to wait until this game is over."))
    if party.purged_at:
        raise Problem(_("This party is over, and keeps no way to reach its guests any more."))
    if rematch := copies.rematch_of(party):
        raise Stale(_("There is already a rematch: %(party)s.") % {"party": rematch.name})


def _game(key: str) -> Game[Any]:
    if key not in GAMES:
        raise Problem(_("The game must be one of: %(games)s.") % {"games": ", ".join(GAMES)})
    return GAMES[key]


def _offer(party: Party, game: Game[Any]) -> Offer:
    """The game with the party's options for it, but without real gifts if one option turns them off.

    The first game's gifts have been won, so a game that cannot do without them needs new ones.
    """
    rules = game.rules
    usual = as_json(rules.options({}))
    own = usual | party.options_for(game.key)
    variants = [own, *(own | {name: value} for name, value in usual.items())]
    giftless = next((each for each in variants if not rules.uses_real_gifts(rules.options(each))), None)
    return Offer(game, own if giftless is None else giftless, giftless is None and not party.rehearsal)


def _name(party: Party) -> str:
    first, *rematches = copies.series(party)
    with translation.override(party.language):
        name = _("%(party)s rematch %(count)d") if rematches else _("%(party)s rematch")
    room = LONGEST_NAME - len(name % {"party": "", "count": len(rematches) + 1})
    return name % {"party": first.name[:room], "count": len(rematches) + 1}


def _plays_on(guest: Guest) -> bool:
    return bool(guest.table_id and not guest.erased_at and guest.autoplay != Guest.Autoplay.LEFT)


def _carry_hosts_over(party: Party, rematch: Party) -> None:
    cohosts = list(party.cohosts.all())
    rematch.cohosts.set(cohosts)
    for cohost in () if party.rehearsal else cohosts:
        host_contacts.copy(party, rematch, cohost)


def _carry_guests_over(party: Party, rematch: Party) -> None:
    """Give the copied guests their seats and links. Whoever did not play, or left, is not coming."""
    copied = {guest.name: guest for guest in rematch.guests.all()}
    seated = party.guests.filter(name__in=copied).order_by(
        F("table__number").asc(nulls_last=True), "seat", "pk"
    )
    tokens = {old: copies.rematch_token(old.token) for old in seated}
    taken = set(Guest.objects.filter(token__in=tokens.values()).values_list("token", flat=True))
    for seat, old in enumerate(seated, 1):
        guest = copied[old.name]
        for field in CARRIED_OVER:
            setattr(guest, field, getattr(old, field))
        guest.token, guest.seat = guest.token if tokens[old] in taken else tokens[old], seat
        guest.rsvp, guest.autoplay = (Guest.Rsvp.IN, old.autoplay) if _plays_on(old) else (Guest.Rsvp.OUT, "")
        # The host's tables were sized for the other game.
        guest.planned_table = old.planned_table if rematch.game == party.game else 0
    fields = [*CARRIED_OVER, "token", "seat", "rsvp", "autoplay", "planned_table"]
    Guest.objects.bulk_update(copied.values(), fields)


def _wrap_samples_again(party: Party, rematch: Party) -> None:
    """Copy a rehearsal's gifts into its rematch, since nobody takes them home."""
    copied = {guest.name: guest for guest in rematch.guests.all()}
    Gift.objects.bulk_create(
        Gift(
            party=rematch,
            bringer=copied.get(gift.bringer.name) if gift.bringer else None,
            name=gift.name,
            description=gift.description,
            price=gift.price,
        )
        for gift in party.gifts.exclude(name="").select_related("bringer")
    )


def _called_back(party: Party, rematch: Party, series_name: str) -> str:
    facts = {"party": series_name, "game": GAMES[rematch.game].title}
    if party.uses_real_gifts:
        news = _("%(party)s: rematch! Next is %(game)s, with new gifts. You keep what you won.")
    else:
        news = _("%(party)s: rematch! Next is %(game)s, with real gifts.")
    ask = reminders.how_to_give(rematch, "gift") if rematch.guests_bring_gifts else ""
    return sentences(news % facts, ask, _("Send OUT to sit it out."))
