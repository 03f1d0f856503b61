"""Backups that either database, and any later release, can restore."""
