"""What the games that follow a table of rows say and show alike."""
