"""What the games share that follow a table of the host's own rows."""
