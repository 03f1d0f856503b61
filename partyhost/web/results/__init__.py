"""What a host sees and downloads after the game."""
