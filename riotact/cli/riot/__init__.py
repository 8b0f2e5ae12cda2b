"""`riotact riot`."""
