"""A party's Secret Santa draw, as rows. The caller of whatever changes them holds the party's lock."""
