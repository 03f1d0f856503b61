"""The first message of a game."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import product

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notifications import segments
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.composing import draft, includes_host, names_of
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.wording.text import defuse, one_line, sentences
from partyhost.languages import formats
from partyhost.parties.models import Guest, Party


def welcome_message(
    party: Party, contact: Contact, readers: Sequence[Guest], place: str, tips: Mapping[str, str]
) -> Outgoing:
    with for_reader(readers[0]):
        text = welcome_text(party, readers, place, tips, by_mail=TRANSPORTS[contact.channel].has_html)
    return draft(party, contact, readers, text, memos.WelcomeMemo(), opening=True)


def welcome_text(
    party: Party, readers: Sequence[Guest], place: str, tips: Mapping[str, str], *, by_mail: bool = False
) -> str:
    """The fullest greeting that costs no more than the barest. The `place` is never left out.

    Nor is the game's name in a rematch, which had no invitation, or how a slow game far apart goes.

    `tips` has what to say about the "board" and the "news", where those apply.
    """
    game = GAMES[party.game]
    count = len(readers)  # Other languages have a plural "you".
    blanks = {"name": names_of(readers), "host": party.host_name, "party": party.name}
    if party.host_name.strip() and not includes_host(party, readers):
        greeting = ngettext(
            "Hi {name}! {host} has dealt you in at {party}.",
            "Hi {name}! {host} has dealt you in at {party}.",
            count,
        ).format(**blanks)
    else:
        greeting = ngettext(
            "Hi {name}! You're dealt in at {party}.", "Hi {name}! You're dealt in at {party}.", count
        ).format(**blanks)
    brief = _("Hi {name}! {party} is on.")
    is_slow = party.pace == Party.Pace.SLOW
    # Each part, then its shorter forms. When there is no room, those lower in the list are cut first.
    choices = [
        (str(game.primer), ""),
        (tips.get("board", ""), ""),
        # A slow game has more to say, and the greeting gives way to that.
        (brief.format(**blanks),) if is_slow and not by_mail else (greeting, brief.format(**blanks)),
        (tips.get("news", ""), ""),
        _what_is_played(party, readers),
        (ngettext("We'll say when it's your turn.", "We'll say when it's your turn.", count), ""),
    ]
    drafts = []
    for primer, board, hello, news, playing, wait in product(*choices):
        closing = "" if by_mail else _("Text STOP to opt out")
        words = one_line(sentences(hello, playing, primer, place, wait, news))
        # A link has a line to itself, so that no app takes the next word for part of it.
        drafts.append(defuse(f"{words}\n{board}\n{closing}".strip() if board else sentences(words, closing)))
    return drafts[0] if by_mail else min(drafts, key=lambda text: segments.count(text, party.drops_accents))


def _what_is_played(party: Party, readers: Sequence[Guest]) -> tuple[str, ...]:
    """From the fullest to the least that must be said."""
    game = GAMES[party.game].title
    named = _("We're playing {game}.").format(game=game)
    if party.pace != Party.Pace.SLOW:
        return named, _("{game}!").format(game=game) if party.rematch_of_id else ""
    blanks = {"game": game, "clock": _clock(party.turn_seconds)}
    full, short = _("We're playing {game}, with {clock}."), _("{game}: {clock}.")
    if any(reader.news != Guest.News.LEAST for reader in readers):
        full, short = sentences(full, _("We'll send news daily.")), sentences(short, _("News daily."))
    # In a room, what to write on a gift and which to pick up can fill the text.
    nothing = [""] if party.place == Party.Place.ROOM else []
    return full.format(**blanks), short.format(**blanks), *nothing


def _clock(seconds: int) -> str:
    if not seconds:
        return _("no clock")
    return _("{time} for each turn").format(time=formats.show_length(timedelta(seconds=max(seconds, 60))))
