"""Round robins, by the Berger tables."""


def rounds_needed(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def berger(entrants: int, number: int) -> list[tuple[int, int | None]]:
    """Round `number` of the table, counting entrants from 0. Rounds past its end repeat it with
    each pair reversed. In an odd field, one entrant sits out."""
    circle = rounds_needed(entrants)
    cycle, turn = divmod(number - 1, circle)
    pivot = turn * (circle + 1) // 2 % circle
    pairs = [(circle, pivot) if turn % 2 else (pivot, circle)]
    pairs += [((pivot + n) % circle, (pivot - n) % circle) for n in range(1, (circle + 1) // 2)]
    if cycle % 2:
        pairs = [(second, first) for first, second in pairs]
    return [*pairs[1:], (pivot, None)] if entrants % 2 else [*pairs]


def swapped(entrants: int, number: int, cycles: int) -> int:
    """Which round of the table to play as round `number`. The last two of a cycle change places
    if another cycle follows, or two entrants would have one side three times running."""
    circle = rounds_needed(entrants)
    cycle, turn = divmod(number - 1, circle)
    # With three rounds the swap also changes how a cycle starts, so there the cycles take turns.
    in_order = cycle % 2 if circle == 3 else cycle == cycles - 1
    if in_order or 1 in (circle, cycles):
        return number
    return number + (turn == circle - 2) - (turn == circle - 1)
