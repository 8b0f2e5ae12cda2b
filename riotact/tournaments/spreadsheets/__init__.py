"""Results and entrants, as people keep them in spreadsheets."""
