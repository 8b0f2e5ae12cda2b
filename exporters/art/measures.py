"""Sizes in pixels at full zoom."""

SQUARE = 80
COUNTER = 68
# The border to the left of the squares; and the title, side cards and border above them.
LEFT = 40
TOP = 156
BELOW = 46  # the border beneath the squares

Point = tuple[int, int]
