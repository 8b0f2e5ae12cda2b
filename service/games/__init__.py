"""Live games: `LiveGame` changes one, `GameStore` saves it, and `views` and `history` read it."""
