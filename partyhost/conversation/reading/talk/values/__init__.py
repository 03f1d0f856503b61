"""What a message gives us to store, taken from all its parts together."""
