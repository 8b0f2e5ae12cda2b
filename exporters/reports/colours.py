"""The neutral colours of pages and charts."""

INK = "#22262b"
MUTED = "#59636c"
GREY = "#8b9299"
GRID = "#e4e7ea"
