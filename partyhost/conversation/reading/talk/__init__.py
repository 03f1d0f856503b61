"""What a message means besides a move: it is cut into parts, and each part is scored against cues."""
