"""Orders in VASSAL. A command on a unit's menu puts a chit on it, which is dragged to its target.

A chit stays in sight until the log is sent, and taking it off the map takes the order back.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.ruleset import Ruleset, UnitType
from exporters.art.chits import CHIT, chit
from exporters.vassal import commands, traits
from exporters.vassal.images import Images, slot_of
from exporters.vassal.joining import join
from exporters.vassal.layers import ORDER_LAYER
from exporters.vassal.traits import Command, Piece, Trait

# Where the palette keeps them.
WINDOW, TAB = "Spares", "Orders"
# The scenario's order types, each between spaces; and the unit that last gave an order.
IN_PLAY, _GIVER, _GIVER_TAG = GLOBALS = ("OrdersInPlay", "Giver", "GiverTag")

_SIGN = Command("", name="Sign")
_DEEPEST_STACK = 7


@dataclass(frozen=True)
class Chit:
    """`aim` is the order's field for what the chit lies on, and is empty if it has none."""

    order: str
    word: str
    command: Command
    aim: str
    suits: Callable[[Ruleset, UnitType], bool]

    @property
    def aims_at_unit(self) -> bool:
        return self.aim in ("target", "vehicle")

    def piece(self, images: Images) -> Piece:
        image = images.add(chit(self.word, bool(self.aim)), self.order, "chit")
        depth = (
            traits.report("$location$: $newPieceName$ aims at unit $Depth$", commands.NEXT_TARGET),
            traits.label('{Depth>1 ? "#"+Depth : ""}', 0, CHIT // 2 - 10, 12, traits.YELLOW),
            traits.tally("Depth", 1, (1, _DEEPEST_STACK), {commands.NEXT_TARGET: 1}, wrap=True),
        )
        layers = (
            traits.report("$oldLocation$: $oldPieceName$ is cancelled", commands.CANCEL),
            traits.report("$location$: $newPieceName$ is ordered", _SIGN),
            traits.label("$Tag$", 0, 10 - CHIT // 2, 12, traits.YELLOW, "$pieceName$ [$By$]"),
            *(depth if self.aims_at_unit else ()),
            traits.delete(commands.CANCEL),
            traits.variable("By", "", {_SIGN: f"${_GIVER}$"}),
            traits.variable("Tag", "", {_SIGN: f"${_GIVER_TAG}$"}),
            traits.constants(Layer=ORDER_LAYER, Order=self.order),
        )
        return Piece(slot_of(image), self.word, image, layers)

    @property
    def _slot_path(self) -> str:
        steps = {
            "module.PieceWindow": WINDOW,
            "widget.TabWidget": WINDOW,
            "widget.ListWidget": TAB,
            "widget.PieceSlot": self.word,
        }
        return join("/", *(f"VASSAL.build.{kind}:{name}" for kind, name in steps.items()))


def order_traits(ruleset: Ruleset, kind: UnitType, slot: str) -> Iterator[Trait]:
    """A unit's Orders menu, which shows only those of the scenario in play."""
    suited = [it for it in CHITS.values() if it.suits(ruleset, kind)]
    if not suited:
        return
    menu = [it.command for it in suited]
    yield traits.submenu("Orders", *menu)
    for it in suited:
        yield traits.hidden_when(f'{{!{IN_PLAY}.contains(" {it.order} ")}}', it.command)
    yield traits.announce(_GIVER, "$UnitId$", *menu)
    yield traits.announce(_GIVER_TAG, "$Tag$", *menu)
    for it in suited:
        yield traits.place(it.command, it._slot_path, _SIGN, f"{slot}-{it.order}")


CHITS = {
    it.order: it
    for it in (
        Chit("fire", "Fire", Command("Fire at", "F"), "target", lambda _, it: it.fire > 0),
        Chit("gas", "Gas", Command("Gas at", "T"), "square", lambda _, it: it.gas > 0),
        Chit(
            "build_barricade",
            "Build",
            Command("Build a barricade", "B"),
            "",
            lambda _, it: it.is_mob and (it.is_crowd or it.is_group),
        ),
        Chit(
            "clear_barricade",
            "Clear",
            Command("Clear the barricade at", "B", shift=True),
            "square",
            lambda _, it: it.is_group,
        ),
    )
}
