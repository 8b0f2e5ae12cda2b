"""Ruling on a game that people played, and in which they may have made slips."""
