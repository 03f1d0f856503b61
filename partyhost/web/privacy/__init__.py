"""Erasing a guest's details, and deleting a party."""
