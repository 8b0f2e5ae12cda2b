"""Reading what the probe finds in VASSAL, and telling it what to do."""

from urllib.parse import unquote

from engine.squares import coordinates
from exporters.art.measures import LEFT, SQUARE, TOP


def pieces(dump):
    return {piece["id"]: piece for piece in dump["pieces"]}


def units(dump):
    """By the id that each keeps, whatever VASSAL calls the piece."""
    return {
        unquote(piece["properties"]["UnitId"]): piece
        for piece in dump["pieces"]
        if "UnitId" in piece["properties"]
    }


def squares(dump):
    return {
        unit_id: piece["location"].split()[0]
        for unit_id, piece in units(dump).items()
        if not piece["location"].startswith("Off the map")
    }


def point(square):
    column, row = coordinates(square)
    return f"{LEFT + column * SQUARE + SQUARE // 2},{TOP + row * SQUARE + SQUARE // 2}"


def move(piece, *steps):
    return [f"move={piece}@{point(square)}" for square in steps]


def press(piece, *keys):
    return [f"key={piece}@ctrl {key}" for key in keys]
