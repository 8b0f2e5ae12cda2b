"""Live games: `sitting` changes one, `showing` and `history` read it, `attendance` runs it."""
