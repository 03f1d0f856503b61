"""Moves, questions and their clocks."""
