"""Secret Santa: who gives to whom. It has no turns, so it has no `Rules`."""
