"""The core rules that no one order owns: morale, sight, Shock, the sequence of play and victory."""
