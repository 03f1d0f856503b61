"""The Spanish that the reader knows, under the names of `english/`."""
