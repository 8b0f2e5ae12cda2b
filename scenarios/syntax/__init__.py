"""JSON and YAML text as plain data, with the line of every value. `scenarios.reader` uses it."""
