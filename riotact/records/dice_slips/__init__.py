"""Finding where a single list of dice may have fallen out of step with the orders."""
