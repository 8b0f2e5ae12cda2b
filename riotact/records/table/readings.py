"""Choosing what to make of a step that does not agree with the rules.

Most slips come to one wrong die: it was miswritten, or its result was misread. Playing the step
with the right one gives everything that followed from it, which a checkpoint alone cannot. Of the
readings that fit, the best is the one from which the rest of the sheet goes on longest unaided.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from riotact.engine.snapshot import dump
from riotact.records.table.play import Liberty, Play, Reading, Table
from riotact.records.table.sheet import Sheet
from riotact.records.table.steps import Step

HORIZON = 100  # steps: some six player-turns
MOST_DICE = 150  # in a step in which a wrong one is looked for
FACES = range(1, 7)


def as_written(sheet: Sheet, table: Table, step: Step) -> Play:
    play = Play(sheet, table, step, Reading(step.rolls, by_checkpoints=sheet.without_dice))
    if play.settled and sheet.entries[step.first]["type"] == "move":
        # Gas has stopped it, so it must not do what it would have done at the end of its move.
        for passed, face in product(range(play.rolled), FACES):
            stopped = Play(sheet, table, step, Reading((1,) * passed + (face,)))
            if stopped.agrees() and not stopped.settled:
                return stopped
    return play


def best_play(written: Play, table: Table, later: list[Step]) -> Play | None:
    """None if no reading gets through the step."""
    best, farthest = None, -1
    tried: set[str] = set()
    for play in _plays(written, table):
        outcome = repr(dump(play.position))
        if play.halt or outcome in tried:
            continue
        tried.add(outcome)
        reach = _reach(play, later)
        if reach > farthest:
            best, farthest = play, reach
        if reach == len(later):
            break
    return best


def _plays(written: Play, table: Table) -> Iterator[Play]:
    """In order of preference: the least assumed comes first."""
    sheet, step, reading = written.sheet, written.step, written.reading
    if not (written.slips and written.miscounted()):
        yield written
    yield from with_one_die_mended(written, table)
    yield written
    if illegal := [slip.index for slip in written.slips if slip.of_order]:
        if sheet.entries[illegal[0]]["type"] == "move" and len(illegal) == 1:
            for stop in sheet.other_ends(illegal[0]):
                yield Play(sheet, table, step, replace(reading, stop=stop))
        for liberty in Liberty.MEND, Liberty.IGNORE:
            yield Play(sheet, table, step, replace(reading, liberty=liberty))
    if written.halt and sheet.dice_on_lines:
        yield Play(sheet, table, step, Reading(step.rolls, by_checkpoints=True))


def with_one_die_mended(written: Play, table: Table) -> Iterator[Play]:
    """The readings that agree with the rules, once one slip in the dice is put right."""
    sheet, step = written.sheet, written.step
    if sheet.dice_on_lines and len(step.rolls) <= MOST_DICE:
        for rolls in _one_slip_from(step.rolls, written.rolled):
            play = Play(sheet, table, step, Reading(rolls))
            if play.agrees():
                yield play


def _one_slip_from(rolls: tuple[int, ...], needed: int) -> Iterator[tuple[int, ...]]:
    places = range(len(rolls))
    doubled_first = sorted(places, key=lambda n: n == 0 or rolls[n] != rolls[n - 1])
    fewer = [rolls[:n] + rolls[n + 1 :] for n in doubled_first]
    more = [(*rolls[:n], face, *rolls[n:]) for face in FACES for n in range(len(rolls), -1, -1)]
    other = [(*rolls[:n], face, *rolls[n + 1 :]) for n in places for face in FACES]
    swapped = [(*rolls[:n], rolls[n + 1], rolls[n], *rolls[n + 2 :]) for n in places[:-1]]
    if needed == len(rolls):
        edits = other + swapped + fewer + more
    else:
        edits = (more + other + fewer if needed > len(rolls) else fewer + other + more) + swapped
    return (each for each in dict.fromkeys(edits) if each != rolls)


def _reach(play: Play, later: list[Step]) -> int:
    """How many of the later steps agree with the rules."""
    for count, step in enumerate(later):
        play = as_written(play.sheet, play.table, step)
        if not play.agrees():
            return count
    return len(later)
