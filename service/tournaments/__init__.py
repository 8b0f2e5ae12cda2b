"""Events on a server. `desk` makes each change to one, in a single transaction."""
