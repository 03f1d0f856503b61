"""What the games share in which everyone holds a gift from the start, and chance moves them round."""
