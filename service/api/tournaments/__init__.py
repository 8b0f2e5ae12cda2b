"""The routes under /tournaments."""
