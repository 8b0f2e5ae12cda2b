"""Whole games played at the table in VASSAL: from their logs to a record."""
