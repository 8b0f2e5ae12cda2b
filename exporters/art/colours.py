"""The colours that more than one part of the art uses."""

INK = "#1e1b1c"
FAINT_INK = "#655d50"
CHARCOAL = "#26242a"
WHITE = "#fffdf6"
PAPER = "#f1ead8"
DARK_PAPER = "#e4dbc3"
FADED = "#ebe5d6"  # a suppressed counter, or one of no side
YELLOW = "#ffd83d"
GAS_GREEN = "#e9ee7e"
