"""The host's pages for a Secret Santa. They show who has whom only in a rehearsal, or after the reveal."""
