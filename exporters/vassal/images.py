"""The pictures in a module, and their names."""

import hashlib
import re

from exporters.art.artwork import DRAWN, Artwork
from exporters.art.svg import Picture


class Images:
    def __init__(self, art: Artwork = DRAWN) -> None:
        self.art = art
        self._pictures: dict[str, Picture] = {}

    def add(self, picture: Picture, *identity: str) -> str:
        """A file name that depends on what is pictured rather than on how it is drawn.

        Saved games hold these names, and so outlive a change to the art or to a unit's factors.
        """
        stem = f"{_slug(identity[0])}-{_digest(*identity)}"
        name, copies = f"{stem}.png", 1
        while self._pictures.setdefault(name, picture) != picture:
            copies += 1
            name = f"{stem}-{copies}.png"
        return name

    def add_board(self, picture: Picture) -> str:
        """VASSAL caches boards by name, so a board's name must change whenever its picture does."""
        return self.add(picture, "board", picture.body)

    def files(self) -> dict[str, bytes]:
        return {f"images/{name}": picture.png() for name, picture in self._pictures.items()}


def slot_of(image: str) -> str:
    """The palette slot of the piece that has this image."""
    return image.removesuffix(".png")


def _slug(text: str) -> str:
    return re.sub("[^a-z0-9]+", "-", text.lower())[:40]


def _digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]
