"""Playing again. A rematch is a party of its own, so the first game keeps its result and its parcels."""
