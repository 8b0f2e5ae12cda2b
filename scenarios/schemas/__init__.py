"""The shape of each document. What needs a ruleset or a map to judge is in `checks`."""
