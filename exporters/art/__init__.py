"""The one source of art: maps, counters and markers, drawn as SVG."""
