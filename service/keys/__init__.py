"""What is done to a key and all that it owns."""
