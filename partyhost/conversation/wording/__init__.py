"""The words that games share, and the shape of a message. Pure: views and events in, text out."""
