"""Print and play: pages at true scale, set by Typst."""
