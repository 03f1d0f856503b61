"""What stands in for the name of a gift that nobody has named.

It goes by the gift's number alone, which is shuffled, so it says nothing of who brought the gift.
"""

from django.utils.translation import gettext as _


def nickname(number: int) -> str:
    """Such as "Penguin". No two of a table's hundred gifts share one."""
    # Translators: a hundred animals with short names, none of them also a first name or a word of a game.
    # An animal that the English has too must keep its place, since one table speaks several languages.
    animals = _(
        "Penguin,Llama,Walrus,Otter,Moose,Panda,Koala,Zebra,Hippo,Sloth,Owl,Gecko,Camel,Puffin,Badger,"
        "Lobster,Giraffe,Toucan,Beaver,Octopus,Yak,Flamingo,Hamster,Rhino,Parrot,Turtle,Lemur,Bison,"
        "Dolphin,Ostrich,Raccoon,Narwhal,Gorilla,Peacock,Wombat,Iguana,Donkey,Pelican,Meerkat,Squid,"
        "Alpaca,Cheetah,Ferret,Lizard,Oyster,Poodle,Reindeer,Skunk,Tiger,Vulture,Weasel,Baboon,Cobra,"
        "Dingo,Emu,Frog,Goat,Heron,Impala,Jackal,Kangaroo,Leopard,Mammoth,Newt,Ocelot,Piglet,Quail,"
        "Rooster,Shrimp,Tadpole,Unicorn,Viper,Warthog,Aardvark,Buffalo,Chipmunk,Dodo,Elephant,Falcon,"
        "Gazelle,Hedgehog,Jaguar,Ladybug,Manatee,Osprey,Platypus,Rabbit,Seahorse,Tortoise,Wallaby,"
        "Anteater,Beetle,Coyote,Dragon,Gopher,Hyena,Lynx,Mongoose,Pigeon,Starfish"
    ).split(",")
    return animals[(number - 1) % len(animals)]


def with_sticker(number: int) -> str:
    """The number finds the gift in a room. "Code name" keeps anyone from expecting the animal inside."""
    return _("Gift #{number} (code name {nickname})").format(nickname=nickname(number), number=number)


def once_erased(number: int) -> str:
    """For a gift whose bringer was erased. Use it only after the game, since it shows who brought it."""
    return _("Gift #{number} (details erased)").format(number=number)


def without_sticker(number: int) -> str:
    return _('Gift "{nickname}"').format(nickname=nickname(number))
