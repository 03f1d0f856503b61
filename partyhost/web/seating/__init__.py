"""Seats and tables, and the time and postage that they lead to."""
