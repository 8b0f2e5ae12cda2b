"""Score sheets: records as people write them at a table."""
