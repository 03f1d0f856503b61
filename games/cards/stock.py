"""The decks that come with the game. A text sets the scene, and the messages add what it does.

Every card works for a player far away, and most are short enough to share a segment with their outcome.
"""

from games.rows.table import gettext_noop, row

MISCHIEF = (
    row(gettext_noop("The cat is up the tree!"), "pass left 1", "again", count=2),
    row(gettext_noop("Timber! There goes the tree."), "pass right 2"),
    row(gettext_noop("Power cut! Nobody saw a thing."), "swap anyone", count=2),
    row(gettext_noop("The gift tags fell off. Oops."), "swap across"),
    row(gettext_noop("You start a rumour."), "neighbours swap", "may swap"),
    row(gettext_noop("Caught peeking! Brazen it out."), "swap anyone"),
    row(gettext_noop("You bribed an elf."), "may swap", "may lock", count=2),
    row(gettext_noop("Far too much sticky tape."), "lock"),
    row(gettext_noop("Sugar rush!"), "pass right 1", "again"),
    row(gettext_noop("Rob someone who hums carols."), "may swap"),
    row(gettext_noop("Rob whoever arrived last."), "may swap"),
    row(gettext_noop("Rob someone older. They'll forgive you."), "may swap"),
    row(gettext_noop("Rob someone younger. It builds character."), "may swap"),
    row(gettext_noop("Rob the best cook here."), "may swap"),
    row(gettext_noop("Rob someone who has regifted."), "may swap"),
    row(gettext_noop("Rob whoever looks smuggest."), "swap anyone"),
    row(gettext_noop("The dog ran off with it."), "swap left"),
    row(gettext_noop("You lost the receipt."), "swap right"),
    row(gettext_noop("Confess the worst gift you ever gave."), "again"),
    row(gettext_noop("Thank your gift as if you'd won an award."), "may lock"),
    row(gettext_noop("Sing one line of a carol, badly."), "again"),
    row(gettext_noop("Who here snoops for presents? Accuse them."), "again"),
    row(gettext_noop("Sniff your gift and review it like a wine."), "may lock"),
    row(gettext_noop("Wrong chimney!"), "swap across", "again"),
    row(gettext_noop("You made the naughty list. Act like it."), "swap anyone"),
    row(gettext_noop("The fruitcake comes round again."), "pass left 1", "may swap"),
)

ICEBREAKERS = (
    row(gettext_noop("Tell us your very first job."), "may swap"),
    row(gettext_noop("Name a snack that gets you through a long day."), "swap left"),
    row(gettext_noop("Swap with someone who started here before you."), "may swap"),
    row(gettext_noop("Swap with someone who helped you this year. Say how."), "may swap", count=2),
    row(gettext_noop("Swap with someone you rarely work with."), "swap anyone", count=2),
    row(gettext_noop("Swap with someone who has a pet. Ask its name."), "may swap"),
    row(gettext_noop("Swap with someone who takes tea over coffee."), "may swap"),
    row(gettext_noop("Pitch your gift in ten seconds."), "may swap", count=2),
    row(gettext_noop("What did you want to be when you were seven?"), "swap right"),
    row(gettext_noop("Share a talent that's no use at work."), "may lock"),
    row(gettext_noop("Recommend a book, film or song."), "again"),
    row(gettext_noop("Name a small win from this year."), "may swap", "may lock"),
    row(gettext_noop("Where would you go with a free ticket?"), "swap across"),
    row(gettext_noop("Describe your job so a five-year-old would get it."), "may swap"),
    row(gettext_noop("New seating plan!"), "pass left 2"),
    row(gettext_noop("You hit Send to All."), "pass right 1", "again"),
    row(gettext_noop("Sorry, you were on mute."), "again"),
    row(gettext_noop("This meeting could have been an email."), "pass left 1"),
    row(gettext_noop("You delegate."), "neighbours swap", "may swap"),
    row(gettext_noop("Approved, signed and filed."), "lock"),
)

# Nobody picks on anybody, and nobody is left out of the game.
SMALL_CHILDREN = (
    row(gettext_noop("Waddle like a penguin!"), "pass left 1", count=2),
    row(gettext_noop("Hop like a bunny three times!"), "pass right 1", count=2),
    row(gettext_noop("Roar like a polar bear!"), "swap left"),
    row(gettext_noop("Squeak like a tiny mouse!"), "swap right"),
    row(gettext_noop("Make antlers with your hands!"), "swap across"),
    row(gettext_noop("Everybody freeze like a snowman!"), "nothing"),
    row(gettext_noop("Melt slowly into a puddle!"), "again"),
    row(gettext_noop("Choo choo! Here comes the present train!"), "pass left 2"),
    row(gettext_noop("Twirl like a snowflake!"), "pass right 1"),
    row(gettext_noop("Pull your silliest face!"), "nothing"),
    row(gettext_noop("Say the magic word: wibble!"), "neighbours swap"),
    row(gettext_noop("Everybody clap five times!"), "again"),
    row(gettext_noop("Wiggle like a jelly!"), "pass left 1"),
    row(gettext_noop("Say something kind to a friend."), "nothing"),
    row(gettext_noop("Pretend to sleep. Now wake up!"), "again"),
    row(gettext_noop("Wave to everyone like a giant!"), "swap left"),
)
