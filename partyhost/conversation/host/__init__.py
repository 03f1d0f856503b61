"""What a host can do, with its guards. The caller holds the party's lock."""
