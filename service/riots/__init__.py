"""Stored riots: starting, stepping and deleting them, and what their callers see."""
