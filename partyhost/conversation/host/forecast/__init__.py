"""Before the start: whether the game fits the time, and what it will put in the post."""
