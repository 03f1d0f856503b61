"""The dice tables that come with the game. A text sets the scene, and the messages add what it does."""

from games.rows.table import row

ONE_DIE = (
    row("Sticky fingers!", "swap right"),
    row("The old switcheroo!", "swap left"),
    row("Sleigh ride!", "pass right 1"),
    row("Snowdrift!", "pass left 1"),
    row("Go on, peek!", "unwrap", "may swap"),
    row("Daylight robbery!", "swap anyone", "unwrap"),
)

# From a sum of 2. The rare sums do the most.
TWO_DICE = (
    row("Frozen solid! Like it or not, it's yours.", "lock"),
    row("Blizzard!", "pass left 3", "again"),
    row("You stir the pot and look innocent.", "neighbours swap"),
    row("A long throw!", "swap across", "unwrap"),
    row("Sticky fingers!", "swap right"),
    row("Lucky seven!", "unwrap", "may swap"),
    row("The old switcheroo!", "swap left"),
    row("Daylight robbery!", "swap anyone", "unwrap"),
    row("Black ice!", "pass right 2"),
    row("Butterfingers! The paper rips.", "unwrap", "again"),
    row("Jackpot! The pick of the room.", "may swap", "unwrap", "may lock"),
)
