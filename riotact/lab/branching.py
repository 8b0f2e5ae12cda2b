"""Every way that the dice can fall, found by running the engine on each in turn.

The engine cannot be paused, so a branch is a list of rolls, and is run again from its start to go
one roll further. Two things keep that small. Faces of a die that the engine reports alike are
followed as one. And a round of Shock Combat is worked out once for each position that it can
begin in, however many rounds came before.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from riotact.engine.budget import spend
from riotact.engine.differences import changed_markers, changed_units
from riotact.engine.model.dice import OutOfDice, TableDice
from riotact.engine.model.game import Event, Game, Position
from riotact.engine.snapshot import dump_markers, dump_part

Step = Callable[[Game], None]
Rolls = tuple[int, ...]

FACES = range(1, 7)
# Events that state all that went into a roll and came of it. Other rolls' faces are kept apart.
_SELF_CONTAINED = (
    "fire",
    "beam",
    "canister",
    "ignition",
    "fire_check",
    "morale_check",
    "shock_roll",
    "overreaction",
)
_FACE_FACTS = ("roll", "total")
_ROUNDS_TO_COME = 20  # a round that takes more than this share of the runs is given up early
_KEPT_BYTES = 500_000_000  # of the positions that are remembered


class TooManyBranches(Exception):
    pass


@dataclass(frozen=True)
class Branch:
    """The dice have fallen so far, and the step is over or a round of Shock is about to begin."""

    chance: Fraction
    position: Position
    state: str = ""  # equal for equal positions
    rolls: Rolls = ()
    fight: str = ""  # empty once the step is over
    round: int = 0


@dataclass(frozen=True)
class _Run:
    rolls: Rolls
    game: Game
    over: bool  # the rolls were enough


def gather(branches: dict[object, Branch], key: object, branch: Branch) -> None:
    spend(15 + branch.chance.denominator.bit_length() // 20)
    known = branches.get(key)
    branches[key] = replace(known, chance=known.chance + branch.chance) if known else branch


def state_of(origin: Position, position: Position) -> str:
    """Equal for equal positions that have come from the same one."""
    placed, removed = changed_markers(origin, position)
    changes = dump_part(position, changed_units(origin, position), placed)
    state = repr((changes, dump_markers(origin, removed)))
    spend(len(state) // 25)
    return state


class Explorer:
    """From a side's view. Raises TooManyBranches rather than run the engine over `runs` times."""

    def __init__(self, origin: Position, runs: int) -> None:
        self._origin = origin
        size = 24 * origin.board.size + 250 * origin.known + 40 * len(origin.markers)
        self._room = _KEPT_BYTES // size
        self._runs = runs
        self._round_runs = runs // _ROUNDS_TO_COME
        # By what a 1 was reported to do: a face for each outcome, and how many faces share it.
        self._faces: dict[str, list[tuple[int, int]]] = {}

    def follow(self, steps: list[Step]) -> list[Branch]:
        """The positions that the steps can lead to."""
        ends = [Branch(Fraction(1), self._origin)]
        for step in steps:
            reached: dict[object, Branch] = {}
            for start in ends:
                self._take(Branch(start.chance, start.position), step, reached)
            ends = list(reached.values())
        return ends

    def _take(self, start: Branch, step: Step, ends: dict[object, Branch]) -> None:
        last = start.position.ruleset.shock_rounds
        self._faces = {}  # an event need not mention what was true from the step's start
        worked_out: dict[object, list[Branch]] = {}
        visits: dict[object, Fraction] = {}
        waiting = [start]
        while waiting:
            onward: dict[object, Branch] = {}
            for here in waiting:
                # The first round has rules of its own. The last is like any other, but a fight
                # that outlasts it is broken off, so what is first learnt there holds only there.
                kind: object = here.state, here.fight, here.round <= 1, here.round > last
                if here.round == last and kind not in worked_out:
                    kind = kind, last
                if kind not in worked_out:
                    worked_out[kind] = self._stretch(start.position, step, here)
                spend(5 + len(worked_out[kind]) // 4)
                visits[kind] = visits.get(kind, 0) + here.chance
                for way in filter(lambda way: way.fight, worked_out[kind]):
                    number = here.round + 1 if way.round > 1 else way.round
                    rolls, chance = here.rolls + way.rolls, here.chance * way.chance
                    branch = Branch(chance, way.position, way.state, rolls, way.fight, number)
                    gather(onward, (way.state, way.fight, number), branch)
            waiting = list(onward.values())
        for kind, ways in worked_out.items():
            for way in filter(lambda way: not way.fight, ways):
                gather(ends, way.state, Branch(visits[kind] * way.chance, way.position, way.state))

    def _stretch(self, start: Position, step: Step, here: Branch) -> list[Branch]:
        """From a branch to the next round of Shock, or to the end of the step."""
        first = self._run(start, step, here.rolls)
        told = len(first.game.events)
        ways: dict[object, Branch] = {}
        pending = [(first, Fraction(1))]
        floor = self._runs - self._round_runs
        while pending:
            if here.fight and self._runs < floor:
                raise TooManyBranches
            run, chance = pending.pop()
            fights = [event.facts for event in run.game.events[told:] if event.type == "shock"]
            if not (run.over or fights):
                for longer, faces in self._roll_once_more(start, step, run):
                    pending.append((longer, chance * faces / len(FACES)))
                continue
            position = run.game.position
            way = Branch(
                chance, position, state_of(self._origin, position), run.rolls[len(here.rolls) :]
            )
            if not run.over:
                fight = repr({**fights[-1], "round": None})
                way = replace(way, fight=fight, round=cast(int, fights[-1]["round"]))
            gather(ways, (way.state, way.fight), way)
        self._room -= len(ways)
        if self._room < 0:
            raise TooManyBranches
        return list(ways.values())

    def _roll_once_more(self, start: Position, step: Step, run: _Run) -> Iterator[tuple[_Run, int]]:
        """A run for each outcome of the next roll, and the number of faces that give it."""
        told = len(run.game.events)
        runs = {1: self._run(start, step, (*run.rolls, 1))}
        context = _account(runs[1].game.events[told:])
        if context is None:
            faces = [(face, 1) for face in FACES]
        elif context in self._faces:
            faces = self._faces[context]
        else:
            runs |= {face: self._run(start, step, (*run.rolls, face)) for face in FACES[1:]}
            accounts = [_account(runs[face].game.events[told:]) for face in FACES]
            faces = [(accounts.index(each) + 1, count) for each, count in Counter(accounts).items()]
            self._faces[context] = faces
        for face, count in faces:
            yield runs.get(face) or self._run(start, step, (*run.rolls, face)), count

    def _run(self, start: Position, step: Step, rolls: Rolls) -> _Run:
        self._runs -= 1
        if self._runs < 0:
            raise TooManyBranches
        spend(30 + 2 * len(rolls))
        game = Game(start.clone(), TableDice(list(rolls)), narrating=True)
        try:
            step(game)
        except OutOfDice:
            return _Run(rolls, game, over=False)
        return _Run(rolls, game, over=True)


def _account(events: list[Event]) -> str | None:
    """What the first of these events says of its roll, apart from the face."""
    if not events or events[0].type not in _SELF_CONTAINED:
        return None
    facts = [fact for fact in events[0].facts.items() if fact[0] not in _FACE_FACTS]
    return repr((events[0].type, events[0].rule, facts))
