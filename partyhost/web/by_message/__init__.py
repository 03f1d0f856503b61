"""The page on which a host adds a phone or email to run the party from, and confirms it with a code."""
