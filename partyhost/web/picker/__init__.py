"""Choosing a game and its options, on the form of a party's settings."""
