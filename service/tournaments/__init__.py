"""Tournaments: pairing, standings and the running of an event. Nothing here does any I/O."""
