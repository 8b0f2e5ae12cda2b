"""What rq runs."""
