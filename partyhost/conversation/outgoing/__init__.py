"""Who gets what, by which contact, and in which words."""
