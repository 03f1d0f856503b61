"""The installation's settings, database, logs and health, as both pages and commands need them."""
