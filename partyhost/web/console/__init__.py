"""The host's screen for one party: before, during and after its game."""
