"""The built-in players. Each acts on its side's view alone."""
