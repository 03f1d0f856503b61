"""Hosts' accounts: signing in, passwords, and the links that invite a host."""
