"""Documents: reading, validating and replaying them, and the library that ships as data."""
