"""The types of the plain data that goes in and out: documents once they are valid, and answers."""
