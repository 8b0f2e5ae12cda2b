"""Briefings and charts as simple HTML, which even VASSAL's viewer can show."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from engine.mobility import Exit
from engine.plain import counted, listed, signed
from engine.roster import Side
from engine.ruleset import Ruleset, UnitType
from engine.scenario import Scenario
from engine.tables import Modifier, Table
from exporters.art.cards import side_name
from exporters.art.legend import terrain_effects
from exporters.art.maps import dateline
from exporters.art.overlays import ranges
from exporters.text import caption, one_line, paragraphs

_NOTHING = "\N{EN DASH}"


def page(title: str, *blocks: str) -> bytes:
    """ASCII, because declaring a character set leaves a VASSAL chart blank."""
    style = "font-family: sans-serif; font-size: 11px; margin: 12px; width: 520px"
    content = f'<div style="{style}"><h2>{_text(title)}</h2>{"".join(blocks)}</div>'
    html = f'<html><body bgcolor="#f1ead8" text="#1e1b1c">{content}</body></html>'
    return html.encode("ascii", "xmlcharrefreplace")


def heading(words: str) -> str:
    return f"<h3>{_text(words)}</h3>"


def paragraph(words: str) -> str:
    return f"<p>{_text(words)}</p>"


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(
        f'<th align="left"><font color="#f1ead8">{_text(cell)}</font></th>' for cell in headings
    )
    lines = [f'<tr bgcolor="#26242a">{head}</tr>']
    for n, row in enumerate(rows):
        cells = "".join(f"<td>{_text(cell)}</td>" for cell in row)
        lines.append(f'<tr bgcolor="{"#e4dbc3" if n % 2 else "#fffdf6"}">{cells}</tr>')
    return f'<table width="100%" cellspacing="0" cellpadding="3">{"".join(lines)}</table>'


def _text(value: object) -> str:
    return escape(one_line(str(value)), quote=False)


def briefing(scenario: Scenario) -> bytes:
    board, victory = scenario.board, scenario.victory
    options = listed([option.replace("_", " ") for option in scenario.options])
    objectives = [(side_name(scenario.sides[it.side]), it.describe()) for it in scenario.objectives]
    blocks = [
        *map(paragraph, paragraphs(f"{dateline(scenario)}\n\n{scenario.briefing}")),
        paragraph(f"{counted(scenario.turns, 'turn')}. Optional rules: {options or 'none'}."),
        heading("Sides, in order of play"),
        table(("Side", "Role", "Level", "Pays for a WIA", "For a KIA"), map(_side, scenario.sides)),
        heading("Victory"),
        table(("Side", "Scores"), objectives),
        paragraph(
            f"A lead of {victory['marginal']} VP is a Marginal victory, {victory['substantial']} a "
            f"Substantial and {victory['decisive']} a Decisive. Each chosen rise in Engagement "
            "Level costs a grade (9.4)."
        ),
    ]
    places = [(caption(zone.id), ranges(board, zone.squares)) for zone in scenario.zones.values()]
    places += [(_exit(scenario, way), ranges(board, way.squares)) for way in scenario.exits]
    if scenario.opened:
        places.append(("Open to crowds", ranges(board, scenario.opened)))
    if places:
        blocks += [heading("Places"), table(("Place", "Squares"), places)]
    return page(scenario.name, *blocks)


def _side(side: Side) -> Sequence[object]:
    costs = (f"{side.wia_cost} VP", f"{side.kia_cost} VP")
    return side_name(side), caption(side.role), side.engagement_level, *costs


def _exit(scenario: Scenario, way: Exit) -> str:
    who = side_name(scenario.side_named[way.side]) if way.side else "any side"
    types = listed([scenario.ruleset.unit_types[kind].name for kind in way.unit_types])
    return f"Exit for {who}: {types}" if types else f"Exit for {who}"


def charts(ruleset: Ruleset) -> dict[str, bytes]:
    """Each chart by its title."""
    contents = {
        "Fire": _fire(ruleset),
        "Shock": _shock(ruleset),
        "Morale": _morale(ruleset),
        "Terrain": _terrain(ruleset),
        "Units": _units(ruleset),
    }
    source = paragraph(f"Values from the ruleset {ruleset.name}.")
    return {title: page(title, *blocks, source) for title, blocks in contents.items()}


def _fire(ruleset: Ruleset) -> Sequence[str]:
    cover = [terrain.cover for terrain in ruleset.terrain]
    weapons = [
        (caption(weapon.id), weapon.level, "lethal" if weapon.lethal else "a KIA is a WIA")
        for weapon in ruleset.weapons.values()
    ]
    return (
        _combat_table("Fire", ruleset.fire_table),
        paragraph("W is a WIA and K a KIA. Whatever the result, the target checks morale (5.3)."),
        _modifiers(ruleset.long_range, ruleset.crowd_target, *cover, *_special(ruleset, "cover")),
        heading("Weapons"),
        table(
            ("Weapon", "Engagement Level", "Effect"),
            [*weapons, ("Gas", ruleset.gas_level, "Mob units check morale")],
        ),
    )


def _shock(ruleset: Ruleset) -> Sequence[str]:
    return (
        _combat_table("Shock", ruleset.shock_table),
        paragraph(
            "C is a morale check. R is a retreat and a check, but the stronger side only checks "
            f"(8.3). From Engagement Level {ruleset.doubling_level}, both strengths are doubled."
        ),
        _modifiers(*(terrain.shock for terrain in ruleset.terrain), *_special(ruleset, "shock")),
    )


def _morale(ruleset: Ruleset) -> Sequence[str]:
    outcomes = (
        ("7 or more", "Eliminated"),
        ("Above Morale", "Suppressed"),
        ("Any other", "Passes"),
    )
    return (
        table(("1d6 and modifiers", "Outcome"), outcomes),
        _modifiers(ruleset.already_suppressed, ruleset.took_losses, *_special(ruleset, "morale")),
    )


def _terrain(ruleset: Ruleset) -> Sequence[str]:
    rows = (
        (
            caption(terrain.id),
            terrain_effects(terrain)
            + (", closed to crowds and vehicles" if terrain.indoors else ""),
        )
        for terrain in ruleset.terrain
    )
    limit = f"A square holds {ruleset.stacking_limit} stacking points of each side."
    return table(("Terrain", "Effects"), rows), paragraph(limit)


def _units(ruleset: Ruleset) -> Sequence[str]:
    headings = ("Unit", "F-S-M-MP", "Weapon", "Short/full range", "Gas", "Stacking", "Losses", "VP")
    return (table(headings, map(_unit, ruleset.unit_types.values())),)


def _unit(kind: UnitType) -> Sequence[object]:
    factors = f"{kind.fire}-{kind.shock}-{kind.morale}-{kind.movement}"
    armed = (
        (kind.weapon.name, f"{kind.short_range}/{kind.range}") if kind.weapon else (_NOTHING,) * 2
    )
    return kind.name, factors, *armed, kind.gas or _NOTHING, kind.stacking, kind.losses, kind.vp


def _combat_table(strength: str, results: Table) -> str:
    rolls = _bands(list(results.rolls))
    rows = (
        (roll, *(_NOTHING if cell.code == "none" else cell.code for cell in row))
        for roll, row in zip(rolls, results.rows, strict=True)
    )
    return table((f"Roll \\ {strength}", *_bands(list(results.strengths))), rows)


def _bands(least: list[int]) -> list[str]:
    """The values that each heading stands for. The first and last take all beyond them."""
    if len(least) == 1:
        return ["any"]
    inner = (
        str(low) if low == high - 1 else f"{low}\N{EN DASH}{high - 1}"
        for low, high in pairwise(least[1:])
    )
    return [f"\N{LESS-THAN OR EQUAL TO}{least[1] - 1}", *inner, f"{least[-1]}+"]


# The special rules' modifiers: the ruleset's section, the rule's number and the reason.
_SPECIAL = (
    ("barricades", "11.1", "a barricade in the square"),
    ("agitators", "11.3", "a friendly agitator in or next to the square"),
)


def _special(ruleset: Ruleset, roll: str) -> list[Modifier]:
    return [
        Modifier(rule, reason, ruleset.document.get(section, {}).get(roll, 0))
        for section, rule, reason in _SPECIAL
    ]


def _modifiers(*modifiers: Modifier) -> str:
    rows = ((signed(it.value), caption(it.reason), it.rule) for it in modifiers if it.value)
    return heading("Modifiers") + table(("Roll", "When", "Rule"), rows)
