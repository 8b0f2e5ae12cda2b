"""The palette: a slot for every piece that a set-up holds or a player may need."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from riotact.data.rulesets import RulesetData
from riotact.engine.model.game import Position
from riotact.engine.special.catalogue import MARKERS
from riotact.exporters.art.counters import Livery, liveries
from riotact.exporters.art.measures import SQUARE
from riotact.exporters.vassal import chits, pieces
from riotact.exporters.vassal.components import Component, component
from riotact.exporters.vassal.images import Images
from riotact.exporters.vassal.seats import seat_name
from riotact.exporters.vassal.traits import Piece
from riotact.exporters.vassal.units import UnitTemplate


def palettes(positions: Sequence[Position], images: Images) -> list[Component]:
    tabs: dict[str, list[Piece]] = defaultdict(list)
    markers = [pieces.marker_piece(images, kind) for kind in MARKERS]
    cards = []
    stocked: list[tuple[RulesetData, Livery]] = []
    for position in positions:
        scenario, ruleset = position.scenario, position.ruleset
        for side, livery in zip(scenario.sides, liveries(scenario.sides), strict=True):
            cards.append(pieces.card_piece(images, scenario, side, side.engagement_level, 0))
            if (ruleset.document, livery) not in stocked:
                stocked.append((ruleset.document, livery))
                kinds = (kind for kind in ruleset.unit_types.values() if kind.role == side.role)
                models = (UnitTemplate(images, ruleset, kind, livery) for kind in kinds)
                tabs[seat_name(livery)] += [model.piece() for model in models]
        markers += [
            pieces.equipment_piece(images, ruleset, it) for it in ruleset.equipment.values()
        ]
    orders = [chit.piece(images) for chit in chits.CHITS.values()]
    return [
        _window("Counters", {**tabs, "Markers": markers}, hidden=False),
        # Nobody takes these by hand, but commands and Refresh Counters need a slot for each.
        _window(chits.WINDOW, {"Cards": cards, chits.TAB: orders}, hidden=True),
    ]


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
