"""Keeping the product running: its processes, database, guards, checks and backups."""
