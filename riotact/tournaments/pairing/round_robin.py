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
