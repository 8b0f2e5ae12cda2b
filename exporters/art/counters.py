"""Counters, laid out as rule 2.4 has them. They are drawn 100 wide and scaled to size."""

from collections.abc import Sequence
from dataclasses import dataclass

from riotact.engine.model.game import Scenario
from riotact.engine.model.roster import Side
from riotact.engine.model.ruleset import MOB, POLICE, Equipment, Ruleset, UnitType
from riotact.exporters.art.colours import FADED, GAS_GREEN, INK, WHITE, YELLOW
from riotact.exporters.art.equipment import CRATE, EQUIPMENT
from riotact.exporters.art.figures import POSES, figure, silhouette
from riotact.exporters.art.measures import COUNTER
from riotact.exporters.art.subjects import subject
from riotact.exporters.art.svg import Picture, fitted, line, placed, rect, shape, text

# Ground and ink. The first shades differ in lightness too, so they part in black and white.
_SHADES = {
    MOB: (("#f2705c", INK), ("#8f1620", WHITE), ("#f7ab9c", INK), ("#c22f2a", WHITE)),
    POLICE: (("#1f4585", WHITE), ("#8fb8e6", INK), ("#14264a", WHITE), ("#3a72bd", WHITE)),
}


@dataclass(frozen=True)
class Livery:
    """How a side's counters look: the `number`th side, from 0, to play its role."""

    role: str
    number: int = 0

    @property
    def ground(self) -> str:
        return self._shade[0]

    @property
    def ink(self) -> str:
        return self._shade[1]

    @property
    def _shade(self) -> tuple[str, str]:
        shades = _SHADES[self.role]
        return shades[self.number % len(shades)]


def liveries(sides: Sequence[Side]) -> list[Livery]:
    roles = [side.role for side in sides]
    return [Livery(role, roles[:n].count(role)) for n, role in enumerate(roles)]


def livery_of(scenario: Scenario, side_id: str) -> Livery:
    return liveries(scenario.sides)[scenario.side_named[side_id].index]


def counter(unit_type: UnitType, livery: Livery, *, suppressed: bool = False) -> Picture:
    """A unit's counter. Suppressed, it is pale, cannot fire and has no Shock (4.2)."""
    ground, ink = (FADED, INK) if suppressed else (livery.ground, livery.ink)
    fire, shock = ("\N{EN DASH}", "0") if suppressed else (unit_type.fire, unit_type.shock)
    return _card(
        ground,
        emblem(livery, ink),
        subject(unit_type, "#6f6a62" if suppressed else ink, ground),
        _suppression_band(livery) if suppressed else "",
        _factor(fire, 6, 27, "start", ink),
        _factor(shock, 94, 27, "end", ink),
        _factor(unit_type.morale, 6, 93, "start", ink),
        _factor(unit_type.movement, 94, 93, "end", ink),
    )


def equipment_counter(item: Equipment) -> Picture:
    name, size = fitted(item.name.upper(), 86, 19, 12)
    picture = silhouette(EQUIPMENT.get(item.art, CRATE), INK, FADED)
    return _card(FADED, placed(50, 40, picture), text(name, 50, 87, size, INK))


def token(word: str, note: str, ground: str, ink: str = INK) -> Picture:
    """A counter with nothing on it but a word or number, and a note beneath."""
    (word, size), (note, small) = fitted(word, 84, 50, 12), fitted(note.upper(), 84, 22, 10)
    middle = 42 if note else 50
    return _card(
        ground, text(word, 50, middle + size * 0.36, size, ink), text(note, 50, 86, small, ink)
    )


def key_counter() -> Picture:
    """A counter with initials in place of its factors."""
    initials = (("F", 6, 27, "start"), ("S", 94, 27, "end"), ("M", 6, 93, "start"))
    return _card(
        FADED,
        placed(50, 80, figure(POSES["cap"][0], POLICE, "#6f6a62", FADED), scale=0.58),
        *(_factor(*initial, INK) for initial in (*initials, ("MP", 94, 93, "end"))),
    )


def moved_flag() -> Picture:
    body = shape("M1 1H8L14 8L8 15H1L6 8z", YELLOW, stroke=INK, stroke_linejoin="round")
    return Picture(15, 16, body)


def _card(ground: str, *printing: str) -> Picture:
    """The cardboard, with a bevel lit from the top left."""
    blank = (
        rect(0, 0, 100, 100, INK, rx=8),
        rect(1.5, 1.5, 97, 97, ground, rx=6.5),
        line("M3 93V8Q3 3 8 3H93", "#fff", 2.5, stroke_opacity=0.4),
        line("M97 7V92Q97 97 92 97H7", "#000", 3, stroke_opacity=0.25),
    )
    return _overlay(*blank, *printing)


def _factor(value: int | str, x: float, y: float, anchor: str, ink: str) -> str:
    digits, size = fitted(str(value), 30, 30, 12)
    return text(digits, x + (1 if anchor == "start" else -1), y + 1, size, ink, anchor)


def emblem(livery: Livery, ink: str) -> str:
    """Chequers for Police and diamonds for a Mob, with more of them for each further side."""
    if livery.role == POLICE:
        columns = 5 + 2 * livery.number
        step = min(4.5, 44 / columns)
        left = 50 - columns * step / 2
        marks = (
            f"M{left + n * step:g} {6 + n % 2 * 4.5}h{step:g}v4.5h{-step:g}z"
            for n in range(columns)
        )
    else:
        step = min(12, 48 / (livery.number + 1))
        left = 50 - livery.number * step / 2
        marks = (f"M{left + n * step:g} 5l5 5l-5 5l-5-5z" for n in range(livery.number + 1))
    return shape("".join(marks), ink)


def carriable(ruleset: Ruleset, unit_type: UnitType) -> list[Equipment]:
    """What a type may carry. An item's place in the list is that of its tab on the counter."""
    entries = ruleset.document.get("equipment", {})
    return [
        item
        for item in ruleset.equipment.values()
        if unit_type.id in entries[item.id].get("carriers", [unit_type.id])
    ]


def equipment_tab(item: Equipment, place: int) -> Picture:
    """An item's tab for a counter: on its left edge, its right, and then inwards from each."""
    picture = silhouette(EQUIPMENT.get(item.art, CRATE), INK, GAS_GREEN)
    tab = rect(-9.5, -17, 19, 34, GAS_GREEN, rx=3, stroke=INK, stroke_width=1.5)
    x = 50 + (39.5 - 20 * (place // 2 % 2)) * (1 if place % 2 else -1)
    return _overlay(placed(x, 50, tab, placed(0, 0, picture, scale=0.38, turn=-90)))


def hidden_back(livery: Livery) -> Picture:
    """What an enemy sees of a unit that is hidden in plain view."""
    return _card(livery.ground, emblem(livery, livery.ink), text("?", 50, 78, 70, livery.ink))


def veil() -> Picture:
    """An overlay for a counter that only its owner sees."""
    return _overlay(
        rect(1.5, 1.5, 97, 97, INK, rx=6.5, fill_opacity=0.3),
        rect(3, 3, 94, 94, "none", rx=6, stroke=WHITE, stroke_width=4, stroke_dasharray="9 6"),
        rect(22, 60, 56, 17, INK, rx=3),
        text("HIDDEN", 50, 74, 15, WHITE),
    )


def suppression_overlay(livery: Livery) -> Picture:
    """Shows suppression on a counter of the user's own that has no back."""
    return _overlay(rect(0, 0, 100, 100, FADED, fill_opacity=0.55), _suppression_band(livery))


def _overlay(*printing: str) -> Picture:
    return Picture(COUNTER, COUNTER, placed(0, 0, *printing, scale=COUNTER / 100))


def _suppression_band(livery: Livery) -> str:
    return rect(1.5, 42, 97, 20, livery.ground) + text("SUPPRESSED", 50, 58, 16.5, livery.ink)
