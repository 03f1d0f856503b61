"""Which option of a game question a reply chooses."""
