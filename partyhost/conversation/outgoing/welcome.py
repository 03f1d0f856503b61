"""The first message of a game."""

from collections.abc import Mapping, Sequence
from itertools import product

from django.utils.translation import gettext as _

from notifications import segments
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.composing import draft, includes_host, names_of
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.wording.text import defuse, one_line, sentences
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

    `tips` has what to say about the "board" and the "news", where those apply.
    """
    game = GAMES[party.game]
    blanks = {"name": names_of(readers), "host": party.host_name, "party": party.name, "game": game.title}
    if party.host_name.strip() and not includes_host(party, readers):
        greeting = _("Hi {name}! {host} has dealt you in at {party}.").format(**blanks)
    else:
        greeting = _("Hi {name}! You're dealt in at {party}.").format(**blanks)
    # Each with what stands in for it when there is no room, and the last to be given up first.
    choices = [
        (str(game.primer), ""),
        (tips.get("board", ""), ""),
        (greeting, _("Hi {name}! {party} is on.").format(**blanks)),
        (tips.get("news", ""), ""),
        (_("We're playing {game}.").format(**blanks), ""),
        (_("We'll say when it's your turn."), ""),
    ]
    drafts = []
    for primer, board, hello, news, playing, wait in product(*choices):
        closing = "" if by_mail else _("Text STOP to opt out")
        words = one_line(sentences(hello, playing, primer, place, wait, news))
        # A link has a line to itself, so that no app takes the next word for part of it.
        drafts.append(defuse(f"{words}\n{board}\n{closing}".strip() if board else sentences(words, closing)))
    return drafts[0] if by_mail else min(drafts, key=segments.count)
