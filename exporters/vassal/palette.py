"""The palette: a slot for every piece that a set-up holds or a player may need."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from engine.position import Position
from engine.scenario import Scenario
from engine.special.catalogue import MARKERS
from exporters.art.counters import liveries
from exporters.art.measures import SQUARE
from exporters.vassal import pieces
from exporters.vassal.components import Component, component
from exporters.vassal.images import Images
from exporters.vassal.pieces import Condition, Model
from exporters.vassal.seats import seat_name
from exporters.vassal.traits import Piece


def palettes(positions: Sequence[Position], images: Images) -> list[Component]:
    tabs: dict[str, list[Piece]] = defaultdict(list)
    markers = [pieces.marker_piece(images, kind) for kind in MARKERS]
    cards = []
    for position in positions:
        scenario, ruleset = position.scenario, position.ruleset
        for model in _models(scenario):
            piece = pieces.unit_piece(images, model, Condition(model.type.gas))
            tabs[seat_name(model.livery)].append(piece)
        markers += [
            pieces.equipment_piece(images, ruleset, it) for it in ruleset.equipment.values()
        ]
        cards += [pieces.card_piece(images, position, side) for side in scenario.sides]
    return [
        _window("Counters", {**tabs, "Markers": markers}, hidden=False),
        # Nobody needs another card, but Refresh Counters needs a slot for each.
        _window("Cards", {"Cards": cards}, hidden=True),
    ]


def _models(scenario: Scenario) -> Iterator[Model]:
    """Every type that a side may have, each followed by its equipped forms in the set-up."""
    ruleset = scenario.ruleset
    for side, livery in zip(scenario.sides, liveries(scenario.sides), strict=True):
        for kind in ruleset.unit_types.values():
            if kind.role == side.role:
                yield Model(ruleset, kind, livery)
            for counter in side.counters:
                if counter.type is kind and counter.equipment:
                    yield Model(ruleset, kind, livery, counter.equipment)


def _window(name: str, tabs: dict[str, list[Piece]], hidden: bool) -> Component:
    lists = (
        component(
            "widget.ListWidget",
            *_slots(contents),
            entryName=tab,
            width=320,
            height=130,
            divider=100,
        )
        for tab, contents in tabs.items()
    )
    return component(
        "module.PieceWindow",
        component("widget.TabWidget", *lists, entryName=name),
        name=name,
        text=name,
        tooltip="Show or hide the counters and markers",
        icon="",
        hidden=hidden,
    )


def _slots(contents: Iterable[Piece]) -> Iterator[Component]:
    for piece in {piece.slot: piece for piece in contents}.values():
        slot = component(
            "widget.PieceSlot", entryName=piece.name, gpid=piece.slot, width=SQUARE, height=SQUARE
        )
        slot.text = piece.command()
        yield slot
