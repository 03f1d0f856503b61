from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.terms import Terms
from games.registry import DRAWS
from games.santa.terms import SantaOptions, SecretSanta
from partyhost.conversation.games.exchange import Exchange
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import sentences
from partyhost.languages import keyword


class SantaExchange(Exchange):
    title = gettext_lazy("Secret Santa")
    blurb = gettext_lazy(
        "No turns: names are drawn, and each guest finds a gift for one other in secret. "
        "With wish lists and unsigned notes."
    )

    @property
    def terms(self) -> Terms[Any]:
        return DRAWS[SecretSanta.key]

    def option_labels(self) -> dict[str, OptionLabel]:
        apart = OptionLabel(_("Keep households apart"), _("Nobody draws someone that they live with."))
        return {"households_apart": apart}

    def rules_text(self, options: SantaOptions) -> str:
        return sentences(
            _("Secret Santa: we draw names, and tell you whom to find a gift for. Keep it a secret."),
            _("Someone else draws you."),
            _("Nobody draws their own household.") if options.households_apart else "",
            _("Send WISH and something that you would like."),
            _("After the draw, send ASK and a question for your person, who is not told who asks."),
        )

    def cheat_sheet(self, options: SantaOptions) -> list[Section]:
        draw = [(_("One gift each"), _("You give to one guest, and get from another. Keep yours a secret."))]
        if options.households_apart:
            draw.append((_("Households"), _("Nobody draws someone that they live with.")))
        by_text = [
            (keyword("SEEN"), _("You have seen whom you give to.")),
            (keyword("WISH"), _("Adds to your list, as in WISH wool socks. WISHES shows the lists.")),
            (keyword("ASK"), _("An unsigned note to your person, as in ASK what size are you?")),
            (keyword("SANTA"), _("A note to your own Secret Santa.")),
            (keyword("BOUGHT"), _("You have the gift, so a change to the draw spares you if it can.")),
            (keyword("GOT"), _("Your gift has come. Add a thank-you.")),
        ]
        return [Section(_("The draw"), draw), Section(_("By text or email"), by_text)]
