"""The join link, where a guest takes their own page."""
