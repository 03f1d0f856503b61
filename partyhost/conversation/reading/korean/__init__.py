"""The Korean that the reader knows."""
