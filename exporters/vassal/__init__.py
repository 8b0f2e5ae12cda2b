"""Modules and saved games for VASSAL, the board game engine."""
