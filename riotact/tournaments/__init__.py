"""Tournaments: pairing, standings and the running of an event, with no Redis and no Flask."""
