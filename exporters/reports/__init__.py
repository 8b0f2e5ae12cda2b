"""Studies of games and riots, as pages and charts that each need no other file."""
