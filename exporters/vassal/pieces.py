"""Units, markers and cards as VASSAL pieces. The palette and the set-ups both come from here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from engine.markers import GAS
from engine.position import Position, Unit
from engine.roster import Side
from engine.ruleset import Equipment, Ruleset, UnitType
from engine.victory import Score
from exporters.art import cards, counters, markers
from exporters.art.counters import Livery
from exporters.art.maps import short_id
from exporters.art.measures import COUNTER
from exporters.text import caption
from exporters.vassal import commands, traits
from exporters.vassal.images import Images
from exporters.vassal.joining import plain
from exporters.vassal.seats import seat_name
from exporters.vassal.traits import Piece, Trait

# From the bottom up. Pieces stack only with others of their layer.
LAYERS = ("Gas", "Markers", "Units")
GAS_LAYER, MARKER_LAYER, UNIT_LAYER = LAYERS

_EDGE = COUNTER // 2
_WHITE, _YELLOW, _GAS_GREEN = "255,253,246", "255,216,61", "233,238,126"
_NAME_AND_ID = '{pieceName + (UnitId=="" ? "" : " [" + UnitId + "]")}'
_UNIT_LABELS = (
    traits.label("$Tag$", 0, _EDGE - 5, 13, _WHITE, name=_NAME_AND_ID),
    traits.label('{WIA+KIA>0 ? WIA+"W "+KIA+"K" : ""}', 0, 1 - _EDGE, 11, _YELLOW),
    traits.label('{Gas>0 ? ""+Gas : ""}', -_EDGE - 2, 0, 13, _GAS_GREEN),
)


def piece_id(unit_id: str) -> str:
    """The id, percent-encoded where VASSAL would make something else of it."""
    if re.fullmatch("null|-?0[0-9]*", unit_id):  # read as no id, or as a shorter number
        return f"%{ord(unit_id[0]):02X}{unit_id[1:]}"
    return quote(unit_id, safe="")


@dataclass(frozen=True)
class Model:
    """What identical counters have in common. It has one slot in the palette."""

    ruleset: Ruleset
    type: UnitType
    livery: Livery
    equipment: Sequence[Equipment] = ()


@dataclass(frozen=True)
class Condition:
    """What sets one unit apart from the others of its model."""

    gas: int
    unit_id: str = ""
    tag: str = ""
    wia: int = 0
    kia: int = 0
    suppressed: bool = False
    moved: bool = False


def unit_in_play(images: Images, position: Position, unit: Unit) -> Piece:
    sides = position.scenario.sides
    livery = counters.liveries(sides)[unit.side]
    model = Model(position.ruleset, unit.type, livery, unit.counter.equipment)
    unit_id = piece_id(unit.id)
    tag = re.sub(r"[^\w…-]", "_", short_id(unit.id, sides[unit.side].id))
    condition = Condition(unit.gas, unit_id, tag, unit.wia, unit.kia, unit.suppressed, unit.moved)
    return unit_piece(images, model, condition)


def unit_piece(images: Images, model: Model, condition: Condition) -> Piece:
    kind, seat, carried = model.type, seat_name(model.livery), model.equipment
    identity = (kind.id, model.ruleset.name, seat, *(item.id for item in carried))
    front = images.add(counters.counter(kind, model.livery, carried), *identity)
    back = counters.counter(kind, model.livery, carried, suppressed=True)
    flag = images.add(counters.moved_flag(), "moved")
    suppressed = images.add(back, *identity, "suppressed")
    # Outer traits are drawn over inner ones, and come first on the menu.
    layers = (
        traits.report("$location$: $newPieceName$", commands.SUPPRESS),
        traits.report("$oldLocation$: $oldPieceName$ is eliminated", commands.ELIMINATE),
        *_UNIT_LABELS,
        traits.moved_mark(commands.MARK_MOVED, flag, _EDGE - 9, -8, condition.moved),
        traits.flip("Suppressed", commands.SUPPRESS, suppressed, condition.suppressed),
        *_casualties(condition),
        *(_gas_supply(condition.gas) if kind.gas else [traits.variable("Gas", "0")]),
        traits.delete(commands.ELIMINATE),
        traits.variable("UnitId", condition.unit_id),
        traits.variable("Tag", condition.tag),
        traits.constants(Layer=UNIT_LAYER, Side=seat, UnitType=plain(kind.id)),
    )
    name = " with ".join([kind.name, *(item.name for item in carried)])
    return Piece(_slot(front), plain(name), front, layers)


def _casualties(condition: Condition) -> Sequence[Trait]:
    wounds = {commands.WOUND: 1, commands.UNDO_WOUND: -1}
    deaths = {commands.KILL: 1, commands.UNDO_KILL: -1}
    return (
        traits.report("$location$: $newPieceName$ has $WIA$ WIA and $KIA$ KIA", *wounds, *deaths),
        traits.submenu("Casualties", *wounds, *deaths),
        traits.tally("WIA", condition.wia, (0, 999), wounds),
        traits.tally("KIA", condition.kia, (0, 999), deaths),
    )


def _gas_supply(canisters: int) -> Sequence[Trait]:
    steps = {commands.USE_GAS: -1, commands.UNDO_GAS: 1}
    return (
        traits.report("$location$: $newPieceName$ has $Gas$ gas left", *steps),
        traits.submenu("Gas", *steps),
        traits.tally("Gas", canisters, (0, 999), steps),
    )


def marker_piece(images: Images, kind: str, old: bool = False) -> Piece:
    image = images.add(markers.marker(kind), kind, "marker")
    if kind == GAS.name:
        return _cloud(images, image, old)
    return Piece(_slot(image), caption(kind), image, _removable(MARKER_LAYER))


def _cloud(images: Images, fresh: str, old: bool) -> Piece:
    """Its age is 1 when fresh and 2 when old; at 3 it goes (6.7)."""
    faded = images.add(markers.marker(GAS.name, old=True), GAS.name, "old marker")
    layers = (
        traits.trigger(commands.AGE, "{Age>2}", commands.REMOVE),
        traits.report("$location$: gas is fresh again", commands.FRESHEN),
        traits.report('{Age==2 ? location+": gas is old" : ""}', commands.AGE),
        traits.stages("Cloud", "Age", (fresh, faded), ("", "(old)")),
        traits.tally("Age", 2 if old else 1, (1, 3), {commands.AGE: 1, commands.FRESHEN: -2}),
        *_removable(GAS_LAYER),
    )
    return Piece(_slot(fresh), "Gas", "", layers)


def equipment_piece(images: Images, ruleset: Ruleset, item: Equipment) -> Piece:
    image = images.add(counters.equipment_counter(item), item.id, ruleset.name, "equipment")
    return Piece(_slot(image), plain(item.name), image, _removable(UNIT_LAYER))


def _removable(layer: str) -> Sequence[Trait]:
    return (
        traits.report("$oldLocation$: $oldPieceName$ is removed", commands.REMOVE),
        traits.delete(commands.REMOVE),
        traits.constants(Layer=layer),
    )


def card_piece(images: Images, position: Position, side: Side) -> Piece:
    livery, name = counters.liveries(position.scenario.sides)[side.index], cards.side_name(side)
    image = images.add(cards.card(side, livery), "card", name, seat_name(livery))
    levels = {commands.ESCALATE: 1, commands.UNDO_ESCALATE: -1}
    points = {commands.GAIN_1: 1, commands.LOSE_1: -1, commands.GAIN_5: 5, commands.LOSE_5: -5}
    level = position.players[side.index].level
    layers = (
        traits.report("Engagement Level of $newPieceName$: $Level$", *levels),
        traits.report("Score of $newPieceName$: $VP$ VP", *points),
        traits.label(cards.standing("$Level$", "$VP$"), cards.PANEL, 0, 12),
        traits.tally("Level", level, (0, position.ruleset.top_level), levels),
        traits.tally("VP", Score(position).totals[side.index], (-9999, 9999), points),
        traits.fixed(),
        traits.constants(Layer=MARKER_LAYER, Side=seat_name(livery)),
    )
    return Piece(_slot(image), plain(name), image, layers)


def _slot(image: str) -> str:
    return image.removesuffix(".png")
