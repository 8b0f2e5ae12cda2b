"""The processes of a server: the supervisor, gunicorn, the workers and our own Redis."""
