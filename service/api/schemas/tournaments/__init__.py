"""What the routes of a tournament take and give."""
