"""Which game of a series a guest's message is for. It need not be the one that last wrote to them."""

from collections.abc import Collection

from partyhost.parties import copies
from partyhost.parties.models import Party

# Keys of the table of commands.
ABOUT_PARCELS = {"sent", "got", "order locally", "ordered", "post", "sending", "parcel"}
ABOUT_TRADES = {"offer trade", "withdraw offer"}
ABOUT_PLAY = {"look", "standings", "rules", "turn", "now", "news", "wear", "in", "out", "pick", "play"}


def game_meant(word: str, party_id: int, theirs: Collection[int]) -> int:
    """The id of the party, among a game and its rematches, that the command `word` is meant for.

    `party_id` is where it would go otherwise, and `theirs` are all the sender's parties.
    """
    if word not in {*ABOUT_PARCELS, *ABOUT_TRADES, *ABOUT_PLAY, "address"}:
        return party_id
    party = Party.objects.get(pk=party_id)
    latest_first = [game for game in reversed(copies.series(party)) if game.pk in theirs]
    if word in ABOUT_PLAY:
        meant = (game for game in [party, *latest_first] if game.under_way)
    elif word in ABOUT_TRADES:
        # During a game, "swap Ben" is a move.
        won = (game for game in latest_first if game.finished_at and game.uses_real_gifts)
        return party_id if party.under_way else next(won, party).pk
    elif word == "address" and party.uses_real_gifts:
        return party_id
    else:
        meant = (game for game in latest_first if game.parcels.exists())
    return next(meant, party).pk
