"""Adding guests from a pasted or uploaded list."""
