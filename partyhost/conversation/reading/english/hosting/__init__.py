"""What a host writes in English."""
