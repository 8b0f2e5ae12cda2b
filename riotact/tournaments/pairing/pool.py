"""All that a Swiss pairing depends on, and nothing else."""

from dataclasses import dataclass

Edge = tuple[int, int]  # two places, the higher first


@dataclass(frozen=True)
class Pool:
    """Entrants by their places, from the most points down."""

    points: tuple[int, ...]  # above the last, scaled to whole numbers
    byes: tuple[int, ...]
    walkovers: tuple[bool, ...]
    leans: tuple[int, ...]
    met: tuple[tuple[int, int, int], ...]  # two places, and how many times
    barred: frozenset[Edge]

    @property
    def size(self) -> int:
        """In an odd field, whoever has the bye meets an extra place at the end."""
        return len(self.points) + len(self.points) % 2
