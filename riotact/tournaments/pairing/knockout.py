"""Knockout brackets."""


def rounds_needed(entrants: int) -> int:
    return (entrants - 1).bit_length()


def bracket(entrants: int) -> list[int | None]:
    """The seeds, from 0, in the order of the draw: neighbours meet, and the best meet last.
    The empty places fall beside the best seeds."""
    seeds = [0]
    while len(seeds) < entrants:
        last = 2 * len(seeds) - 1
        seeds = [each for seed in seeds for each in (seed, last - seed)]
    return [seed if seed < entrants else None for seed in seeds]
