"""Delivering and trading gifts after the game."""
