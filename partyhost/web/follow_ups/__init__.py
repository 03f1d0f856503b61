"""Questions that a form asks only when what was typed calls for them."""
