"""The rules of the street game: pure, with no I/O, and compiled by mypyc in wheels."""
