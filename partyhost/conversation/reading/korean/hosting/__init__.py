"""What a host writes in Korean."""
