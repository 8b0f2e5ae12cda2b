"""Standings from a collection of records and tables, and what in it needs a person."""
