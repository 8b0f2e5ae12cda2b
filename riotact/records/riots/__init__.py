"""What is done with a riot document: ruling on it, and opening a street scenario with it."""
