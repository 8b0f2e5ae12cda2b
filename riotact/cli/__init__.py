"""The command line: `program` assembles it from one module for each command."""
