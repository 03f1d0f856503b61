"""What a Secret Santa says and does. The caller of whatever changes a party holds its lock."""
