"""What many games say about a scenario."""
