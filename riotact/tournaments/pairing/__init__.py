"""Who meets whom, under each system. In a pair, the first takes the first side first."""
