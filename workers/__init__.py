"""The rq jobs, and the supervisor that runs the server's processes."""
