"""Whose message it is, and what to do about it."""
