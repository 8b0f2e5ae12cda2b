"""What a game is made of: the board, the ruleset, the units and the core types."""
