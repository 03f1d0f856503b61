"""What keeps a waiting guest in the picture: their place, tips, what they missed, and the daily digest."""
