"""Keeping the product running: its processes and backups."""
