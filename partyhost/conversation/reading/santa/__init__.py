"""What guests of a Secret Santa write, beyond what any guest does."""
