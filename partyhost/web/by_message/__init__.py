"""The page on which a host gives and proves her number and email."""
