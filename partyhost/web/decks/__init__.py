"""The editor for a party's own deck or dice table."""
