"""JSON, YAML and CSV text as plain data, with the line of every value."""
