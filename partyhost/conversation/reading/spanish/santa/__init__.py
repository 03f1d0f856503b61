"""What guests of a Secret Santa write in Spanish."""
