"""A referee for a board wargame about urban disorder."""
