"""How far a draw has come, in a form that shows the host nobody's match."""

from dataclasses import dataclass

from partyhost.parties.models import Guest, Party
from partyhost.parties.santa import pairings


@dataclass(frozen=True)
class Progress:
    """Givers are only counted. Naming them would pair "Ann has sent" with "Ben has his"."""

    guests: int
    seen: int
    bought: int
    posted: int  # every gift, unless all are in one room: the true number would hint at who drew whom
    sent: int  # of those, by post or by hand
    arrived: int
    stand_ins: int
    never_seen: list[Guest]  # confirmed no pairing, ever; going by the latest would show whose had changed
    awaiting: list[Guest]  # have not said that their gift came
    need_stand_in: list[Guest]
    have_stand_in: list[Guest]


def of(party: Party) -> Progress:
    found = sorted(pairings.of(party), key=lambda each: each.recipient.name.casefold())
    posted = [] if party.place == Party.Place.ROOM else found
    unaware = (each.giver for each in found if not (each.ever_seen or each.giver.erased_at))
    return Progress(
        guests=len(found),
        seen=sum(bool(each.seen_at) for each in found),
        bought=sum(each.is_bought for each in found),
        posted=len(posted),
        sent=sum(each.is_sent for each in posted),
        arrived=sum(bool(each.gift.received_at) for each in found),
        stand_ins=sum(each.gift.stand_in for each in found),
        never_seen=sorted(unaware, key=lambda guest: guest.name.casefold()),
        awaiting=[
            each.recipient for each in found if not (each.gift.received_at or each.recipient.erased_at)
        ],
        need_stand_in=[each.recipient for each in found if each.needs_stand_in and not each.gift.received_at],
        have_stand_in=[each.recipient for each in found if each.gift.stand_in],
    )
