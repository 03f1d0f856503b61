"""A host's REMATCH: the same game again, or one that she names."""

import re

from django.utils import translation
from django.utils.translation import gettext as _

from partyhost.conversation.host.rematch import starting
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.reading.words import fold
from partyhost.conversation.wording.text import sentences
from partyhost.languages import LANGUAGES
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem


def rematch(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    starting.require_possible(party)
    if not (offers := starting.offers(party)):
        raise Problem(_("Too few of the players are left for another game."))
    offer = _meant(offers, instruction.text)
    question = _("Play %(game)s with the same players? It is dealt at once.")
    if offer.needs_gifts:
        question = _("Play %(game)s with the same players? It needs new gifts, and they are told now.")
    kept = _("Everyone keeps what they won.") if party.uses_real_gifts and not party.rehearsal else ""
    others = [str(each.game.title) for each in offers if each is not offer]
    hint = _("For another game, send REMATCH and its name: %s.") % ", ".join(others) if others else ""
    context.confirm(sentences(question % {"game": offer.game.title}, kept), hint=hint)
    started = starting.start_rematch(party, offer.game.key)
    news = _("%(party)s is on.")
    if started.status == Party.Status.PLANNING:
        news = _("The players are being told of %(party)s. Send WHO to see who is ready, and BEGIN to start.")
    context.say(news % {"party": started.name})


def _meant(offers: list[starting.Offer], text: str) -> starting.Offer:
    """The one whose title shares most words with hers, and has fewest others. With none, the first.

    She may name it in any language.
    """
    said = _words(text)
    # In a script without capitals, such as Korean, a word may have an ending or run into the next.
    caseless = "".join(letter for letter in fold(text) if not letter.islower())

    def likeness(offer: starting.Offer, language: str) -> tuple[int, int]:
        with translation.override(language):
            title = _words(str(offer.game.title)) - _words(_("game"))
        shared = {word for word in title if word in said or word in caseless}
        return (len(shared), -len(title - shared)) if shared else (0, 0)

    return max(offers, key=lambda offer: max(likeness(offer, language) for language in LANGUAGES))


def _words(text: str) -> set[str]:
    """The words that could name a game: four letters or more, or two in a script without capitals."""
    return {word for word in re.findall(r"\w+", fold(text)) if word[3:] or (word[1:] and not word.islower())}
