"""A Secret Santa on a guest's page and on the board."""
