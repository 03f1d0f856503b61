"""The editor for a party's own deck or dice table.

In this package a "table" is the rows of a deck or of dice results, and not a circle of players.
"""
