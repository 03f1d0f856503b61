"""Lists with a header: headers.py finds it, columns.py settles what it means, and rows.py reads the rest."""
