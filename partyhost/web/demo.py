"""A sample party, ready to play."""

from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from partyhost.conversation.host import players, starting
from partyhost.parties import gifts, guests, host_contacts, planning
from partyhost.parties.locking import lock
from partyhost.parties.models import Guest, Party
from partyhost.web.practice.views import rehearsal_path

# Each guest, what they wear, and their gift with its description and price.
CAST = (
    (
        gettext_noop("Grandma Jo"),
        Guest.Wearing.RED,
        gettext_noop("Brass teapot"),
        gettext_noop("Whistles in a minor key."),
        22,
    ),
    (
        "Ben",
        Guest.Wearing.BLACK,
        gettext_noop("Llama socks"),
        gettext_noop("Both llamas look disappointed in you."),
        12,
    ),
    (
        "Priya",
        Guest.Wearing.BOTH,
        gettext_noop("Hot sauce trio"),
        gettext_noop("Mild, Brave and Regret."),
        18,
    ),
    (
        gettext_noop("Uncle Lou"),
        Guest.Wearing.NEITHER,
        gettext_noop("Singing fish"),
        gettext_noop("Knows one song. Has no off switch."),
        20,
    ),
    (
        "Mei",
        Guest.Wearing.RED,
        gettext_noop("Tiny waffle iron"),
        gettext_noop("Makes one waffle, the size of a coaster."),
        15,
    ),
    (
        "Omar",
        Guest.Wearing.BLACK,
        gettext_noop("Burrito blanket"),
        gettext_noop("Five feet of flannel tortilla."),
        24,
    ),
    (
        "Rosa",
        Guest.Wearing.RED,
        gettext_noop("Box of truffles"),
        gettext_noop("Twelve when bought. Eleven now."),
        19,
    ),
    (
        "Theo",
        Guest.Wearing.NEITHER,
        gettext_noop("Disco gnome"),
        gettext_noop("Guards the garden, and dazzles it."),
        16,
    ),
)
# The seats that the visitor plays. Bots take the rest.
VISITOR_SEATS = (0, 4)


@transaction.atomic
def prepare_demo() -> str:
    """Starts a rehearsal, and gives the path that opens its phones with no sign-in."""
    made = planning.create_party(
        None,
        name=_("Christmas at Grandma Jo's"),
        host_name="Rosa",
        note=_("Cocoa at six, gifts at seven. Nobody leaves without the fish."),
        rehearsal=True,
        price_limit=Decimal(25),
        shuffle_seats=False,
    )
    party = lock(made.pk)
    seated = guests.add_guests(
        party, [{"name": _(name), "wearing": wearing} for name, wearing, *_gift in CAST]
    )
    for guest, (*_who, name, description, price) in zip(seated, CAST, strict=True):
        gifts.save_gift(gifts.gift_of(guest), name=_(name), description=_(description), price=Decimal(price))
    planning.update_party(party, first_player=Party.FirstPlayer.NAMED, first_guest=seated[0])
    players.set_bots(party, [guest for seat, guest in enumerate(seated) if seat not in VISITOR_SEATS], True)
    host_contacts.add_stand_in(party)
    starting.start_game(party)
    return rehearsal_path(party)
