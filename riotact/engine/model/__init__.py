"""What a game is made of: the board, the ruleset, the scenario and the position."""
