"""Each game as guests and hosts meet it: a folder a game, with its wording, verbs and board."""
