"""Hosting tournaments. Each change to one is a single `TournamentTransaction`."""
