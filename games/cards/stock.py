"""The decks that come with the game. A text sets the scene, and the messages add what it does.

Every card works for a player far away, and most are short enough to share a segment with their outcome.
"""

from games.rows.table import row

MISCHIEF = (
    row("The cat is up the tree!", "pass left 1", "again", count=2),
    row("Timber! There goes the tree.", "pass right 2"),
    row("Power cut! Nobody saw a thing.", "swap anyone", count=2),
    row("The gift tags fell off. Oops.", "swap across"),
    row("You start a rumour.", "neighbours swap", "may swap"),
    row("Caught peeking! Brazen it out.", "swap anyone"),
    row("You bribed an elf.", "may swap", "may lock", count=2),
    row("Far too much sticky tape.", "lock"),
    row("Sugar rush!", "pass right 1", "again"),
    row("Rob someone who hums carols.", "may swap"),
    row("Rob whoever arrived last.", "may swap"),
    row("Rob someone older. They'll forgive you.", "may swap"),
    row("Rob someone younger. It builds character.", "may swap"),
    row("Rob the best cook here.", "may swap"),
    row("Rob someone who has regifted.", "may swap"),
    row("Rob whoever looks smuggest.", "swap anyone"),
    row("The dog ran off with it.", "swap left"),
    row("You lost the receipt.", "swap right"),
    row("Confess the worst gift you ever gave.", "again"),
    row("Thank your gift as if you'd won an award.", "may lock"),
    row("Sing one line of a carol, badly.", "again"),
    row("Who here snoops for presents? Accuse them.", "again"),
    row("Sniff your gift and review it like a wine.", "may lock"),
    row("Wrong chimney!", "swap across", "again"),
    row("You made the naughty list. Act like it.", "swap anyone"),
    row("The fruitcake comes round again.", "pass left 1", "may swap"),
)

ICEBREAKERS = (
    row("Tell us your very first job.", "may swap"),
    row("Name a snack that gets you through a long day.", "swap left"),
    row("Swap with someone who started here before you.", "may swap"),
    row("Swap with someone who helped you this year. Say how.", "may swap", count=2),
    row("Swap with someone you rarely work with.", "swap anyone", count=2),
    row("Swap with someone who has a pet. Ask its name.", "may swap"),
    row("Swap with someone who takes tea over coffee.", "may swap"),
    row("Pitch your gift in ten seconds.", "may swap", count=2),
    row("What did you want to be when you were seven?", "swap right"),
    row("Share a talent that's no use at work.", "may lock"),
    row("Recommend a book, film or song.", "again"),
    row("Name a small win from this year.", "may swap", "may lock"),
    row("Where would you go with a free ticket?", "swap across"),
    row("Describe your job so a five-year-old would get it.", "may swap"),
    row("New seating plan!", "pass left 2"),
    row("You hit Send to All.", "pass right 1", "again"),
    row("Sorry, you were on mute.", "again"),
    row("This meeting could have been an email.", "pass left 1"),
    row("You delegate.", "neighbours swap", "may swap"),
    row("Approved, signed and filed.", "lock"),
)

# Nobody picks on anybody, and nobody is left out of the game.
SMALL_CHILDREN = (
    row("Waddle like a penguin!", "pass left 1", count=2),
    row("Hop like a bunny three times!", "pass right 1", count=2),
    row("Roar like a polar bear!", "swap left"),
    row("Squeak like a tiny mouse!", "swap right"),
    row("Make antlers with your hands!", "swap across"),
    row("Everybody freeze like a snowman!", "nothing"),
    row("Melt slowly into a puddle!", "again"),
    row("Choo choo! Here comes the present train!", "pass left 2"),
    row("Twirl like a snowflake!", "pass right 1"),
    row("Pull your silliest face!", "nothing"),
    row("Say the magic word: wibble!", "neighbours swap"),
    row("Everybody clap five times!", "again"),
    row("Wiggle like a jelly!", "pass left 1"),
    row("Say something kind to a friend.", "nothing"),
    row("Pretend to sleep. Now wake up!", "again"),
    row("Wave to everyone like a giant!", "swap left"),
)
