"""The parts of a simulation's report that say why: by objective, by unit type and by square."""

from collections import Counter

from riotact.engine.bots.census import DEEDS
from riotact.engine.model.scenario import Scenario
from riotact.engine.plain import Json
from riotact.engine.rules.victory import Score
from riotact.engine.snapshot import starting_position


def objectives(scenario: Scenario, tally: Json) -> Json:
    score, found = Score(starting_position(scenario)), {}
    for side in scenario.sides:
        own = [n for n, objective in enumerate(scenario.objectives) if objective.side == side.index]
        found[side.id] = [
            {
                "kind": line["kind"],
                "text": line["text"],
                "vp": round(tally["objectives"][str(n)]["vp"] / tally["games"], 4),
                "scored": round(tally["objectives"][str(n)]["games"] / tally["games"], 6),
            }
            for n, line in zip(own, score.lines(side.index), strict=False)
        ]
    return found


def unit_records(scenario: Scenario, tally: Json) -> Json:
    """Each figure is for one unit in one game."""
    found = {}
    for side in scenario.sides:
        fielded = Counter(counter.type for counter in side.counters)
        counts = tally["units"][side.id]
        found[side.id] = [
            {
                "type": kind.id,
                "name": kind.name,
                "count": count,
                "points": kind.points,
                **{
                    deed: round(counts[kind.id][deed] / count / tally["games"], 4) for deed in DEEDS
                },
            }
            for kind, count in fielded.items()
        ]
    return found


def heat(scenario: Scenario, tally: Json) -> Json:
    """Counts over all the games, in reading order."""
    return {
        side.id: {
            layer: {name: counts[name] for name in sorted(counts, key=scenario.board.square)}
            for layer, counts in tally["squares"][side.id].items()
        }
        for side in scenario.sides
    }
