"""Checkpoints: comparing one with the position, and bringing the position into line with it."""

from dataclasses import dataclass

from riotact.data.records import NO_SIDE, OrderData
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import FINISHED, Game, Position
from riotact.engine.model.markers import NOBODY, Marker
from riotact.engine.model.units import OVERREACTED, Unit
from riotact.engine.plain import listed
from riotact.engine.rules.casualties import eliminate
from riotact.engine.rules.victory import Score
from riotact.engine.special.catalogue import MARKERS
from riotact.records.table.risks import Risks, allows
from riotact.records.table.stakes import Stake, Subject


@dataclass(frozen=True)
class Difference:
    subject: str
    rules: str
    players: str


def subject_of(check: OrderData) -> Subject:
    if "unit" in check:
        return "unit", check["unit"]
    return ("square", check["square"]) if "square" in check else ("side", check["side"])


def unit_of(position: Position, name: str) -> Unit:
    return position.units[position.scenario.counter_named[name].index]


def difference(position: Position, check: OrderData) -> Difference | None:
    """Only in what the checkpoint says."""
    kind, name = subject_of(check)
    if kind == "unit":
        pairs = _unit_facts(position, unit_of(position, name), check)
    elif kind == "square":
        pairs = [(_marked(markers_in(position, name)), _marked(check["markers"]))]
    else:
        side = position.scenario.side_named[name]
        name, pairs = side.name, _side_facts(position, side.index, check)
    differing = [pair for pair in pairs if pair[0] != pair[1]]
    if not differing:
        return None
    rules, players = (listed(list(each)) for each in zip(*differing, strict=True))
    return Difference(name, rules, players)


def _unit_facts(position: Position, unit: Unit, check: OrderData) -> list[tuple[str, str]]:
    """Pairs of phrases, by the rules and by the checkpoint."""
    place, stated = _whereabouts(position, unit), _stated_whereabouts(position, unit, check)
    pairs = [(place, stated or place)]
    if "suppressed" in check and (unit.at != NOWHERE or "at" in check):
        pairs.append((_nerve(unit.suppressed), _nerve(check["suppressed"])))
    if "wia" in check:
        pairs.append((f"with {unit.wia} WIA", f"with {check['wia']} WIA"))
    if "kia" in check:
        pairs.append((f"with {unit.kia} KIA", f"with {check['kia']} KIA"))
    return pairs


def _whereabouts(position: Position, unit: Unit) -> str:
    if unit.eliminated:
        return "eliminated"
    if unit.at != NOWHERE:
        return f"in {position.board.name(unit.at)}"
    if unit.aboard != NOBODY:
        return f"aboard {position.units[unit.aboard].id}"
    return "gone by an exit" if unit.exited else "yet to arrive"


def _stated_whereabouts(position: Position, unit: Unit, check: OrderData) -> str | None:
    """None where the checkpoint says nothing against the rules."""
    if check.get("eliminated"):
        return "eliminated"
    if "at" in check:  # a passenger's counter lies with its vehicle's
        holder = unit if unit.aboard == NOBODY else position.units[unit.aboard]
        return None if holder.at == position.board.square(check["at"]) else f"in {check['at']}"
    if check.get("off_map") and unit.at != NOWHERE:
        return "off the map"
    alive = check.get("eliminated") is False or check.get("suppressed")
    return "still in play" if alive and unit.eliminated else None


def _nerve(suppressed: bool) -> str:
    return "suppressed" if suppressed else "steady"


def markers_in(position: Position, name: str) -> list[str]:
    square = position.board.square(name)
    return [kind.name for kind in MARKERS.values() if position.marks[square] & kind.bit]


def _marked(markers: list[str]) -> str:
    return f"marked with {listed(sorted(set(markers)))}" if markers else "clear of markers"


def _side_facts(position: Position, side: int, check: OrderData) -> list[tuple[str, str]]:
    pairs = []
    if "level" in check:
        levels = position.players[side].level, check["level"]
        pairs.append((f"at Engagement Level {levels[0]}", f"at Engagement Level {levels[1]}"))
    if "vp" in check:
        pairs.append((f"on {Score(position).totals[side]} VP", f"on {check['vp']} VP"))
    return pairs


def could_come_of(position: Position, check: OrderData, risks: Risks) -> bool:
    """Whether dice that nobody wrote down might account for a checkpoint."""
    kind, name = subject_of(check)
    if kind == "side":
        level = position.players[position.scenario.side_named[name].index].level
        return "vp" not in check and level < check["level"] <= position.ruleset.top_level
    if kind == "square":
        return True
    return name in risks and allows(risks[name], position, unit_of(position, name), check)


def conform(game: Game, check: OrderData, stake: Stake | None, last_seen: dict[str, int]) -> None:
    """Make the position say what the checkpoint does. A score is left: it follows from the rest."""
    position = game.position
    kind, name = subject_of(check)
    if kind == "unit":
        _conform_unit(game, unit_of(position, name), check, stake, last_seen)
    elif kind == "square":
        square, had = game.board.square(name), markers_in(position, name)
        for marker in MARKERS.values():
            if marker.name not in check["markers"]:
                position.remove_marker(marker, square)
            elif marker.name not in had:
                position.add_marker(Marker(marker, square, stake.by if stake else position.active))
    elif "level" in check:
        player = position.players[position.scenario.side_named[name].index]
        if stake and check["level"] > player.level:
            player.set(OVERREACTED, 1)
        else:
            player.escalations = max(0, player.escalations + check["level"] - player.level)
        player.level = check["level"]


def _conform_unit(
    game: Game, unit: Unit, check: OrderData, stake: Stake | None, last_seen: dict[str, int]
) -> None:
    position = game.position
    by = stake.by if stake else _usual_enemy(position, unit)
    culprit = position.players[_usual_enemy(position, unit) if by == NOBODY else by]
    wia, kia = check.get("wia", unit.wia), check.get("kia", unit.kia)
    culprit.wia_caused[unit.side] = max(0, culprit.wia_caused[unit.side] + wia - unit.wia)
    culprit.kia_caused[unit.side] = max(0, culprit.kia_caused[unit.side] + kia - unit.kia)
    unit.wia, unit.kia = wia, kia

    stated = _stated_whereabouts(position, unit, check)
    if stated in ("eliminated", "off the map"):
        if named := check.get("by"):
            by = NOBODY if named == NO_SIDE else position.scenario.side_named[named].index
        _remove(game, unit, by)
    elif stated and "at" in check:
        place(position, unit, game.board.square(check["at"]))
    elif stated and unit.id in last_seen:
        place(position, unit, last_seen[unit.id])
    if unit.at != NOWHERE and check.get("suppressed", unit.suppressed) != unit.suppressed:
        unit.suppressed = check["suppressed"]
        unit.recovering = False


def place(position: Position, unit: Unit, square: int) -> None:
    """Put a unit where the players had it, from wherever the rules have it."""
    position.put(unit, square)
    unit.eliminated = unit.exited = unit.due = False
    unit.eliminated_by = unit.aboard = NOBODY
    unit.came_from = NOWHERE


def _remove(game: Game, unit: Unit, by: int) -> None:
    if unit.at != NOWHERE and by != NOBODY and game.position.phase != FINISHED:
        eliminate(game, unit, by, "2.8", "the players took it off")
    elif not unit.eliminated:
        for lost in [unit, *game.position.passengers(unit)]:
            game.position.take_off(lost)
            lost.eliminated, lost.eliminated_by, lost.exited = True, by, False


def _usual_enemy(position: Position, unit: Unit) -> int:
    """Who is charged with a loss that no roll accounts for."""
    if position.active != unit.side:
        return position.active
    return (unit.side - 1) % len(position.players)
