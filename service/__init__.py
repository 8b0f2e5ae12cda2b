"""The HTTP API and the store behind it."""
