"""What a host writes in Spanish."""
