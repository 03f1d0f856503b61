"""The dice tables that come with the game. A text sets the scene, and the messages add what it does."""

from games.rows.table import gettext_noop, row

ONE_DIE = (
    row(gettext_noop("Sticky fingers!"), "swap right"),
    row(gettext_noop("The old switcheroo!"), "swap left"),
    row(gettext_noop("Sleigh ride!"), "pass right 1"),
    row(gettext_noop("Snowdrift!"), "pass left 1"),
    row(gettext_noop("Go on, peek!"), "unwrap", "may swap"),
    row(gettext_noop("Daylight robbery!"), "swap anyone", "unwrap"),
)

# From a sum of 2. The rare sums do the most.
TWO_DICE = (
    row(gettext_noop("Frozen solid! Like it or not, it's yours."), "lock"),
    row(gettext_noop("Blizzard!"), "pass left 3", "again"),
    row(gettext_noop("You stir the pot and look innocent."), "neighbours swap"),
    row(gettext_noop("A long throw!"), "swap across", "unwrap"),
    row(gettext_noop("Sticky fingers!"), "swap right"),
    row(gettext_noop("Lucky seven!"), "unwrap", "may swap"),
    row(gettext_noop("The old switcheroo!"), "swap left"),
    row(gettext_noop("Daylight robbery!"), "swap anyone", "unwrap"),
    row(gettext_noop("Black ice!"), "pass right 2"),
    row(gettext_noop("Butterfingers! The paper rips."), "unwrap", "again"),
    row(gettext_noop("Jackpot! The pick of the room."), "may swap", "unwrap", "may lock"),
)
