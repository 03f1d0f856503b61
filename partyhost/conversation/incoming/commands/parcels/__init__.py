"""What guests tell us of their parcels, once the game is over."""
