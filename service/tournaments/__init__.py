"""Tournaments: pairing, standings and the running of an event. Only `hosting` does any I/O."""
