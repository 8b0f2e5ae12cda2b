"""Charts made from a ruleset."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from markupsafe import Markup

from riotact.engine.model.ruleset import Ruleset, UnitType
from riotact.engine.model.tables import CombatTable, Modifier
from riotact.engine.plain import counted, signed
from riotact.exporters.pages import heading, page, paragraph, table
from riotact.exporters.text import caption, distinct, one_line
from riotact.exporters.wording import terrain_effects

_NOTHING = "\N{EN DASH}"


def all_charts(rulesets: Iterable[Ruleset]) -> dict[str, bytes]:
    """Titles name the ruleset only where there are several."""
    different: list[Ruleset] = []
    for ruleset in rulesets:
        if all(ruleset.document != other.document for other in different):
            different.append(ruleset)
    names = distinct(one_line(ruleset.name) for ruleset in different)
    return {
        f"{title}: {name}" if len(different) > 1 else title: chart
        for name, ruleset in zip(names, different, strict=True)
        for title, chart in charts(ruleset).items()
    }


def charts(ruleset: Ruleset) -> dict[str, bytes]:
    """Each chart by its title."""
    contents = {
        "Fire": _fire(ruleset),
        "Shock": _shock(ruleset),
        "Morale": _morale(ruleset),
        "Terrain": _terrain(ruleset),
        "Special rules": _special_rules(ruleset),
        "Units": _units(ruleset),
    }
    source = paragraph(f"Values from the ruleset {ruleset.name}.")
    return {title: page(title, *blocks, source) for title, blocks in contents.items()}


def _fire(ruleset: Ruleset) -> Sequence[Markup]:
    cover = [terrain.cover for terrain in ruleset.terrain]
    weapons = [
        (caption(weapon.id), weapon.level, "lethal" if weapon.lethal else "a KIA is a WIA")
        for weapon in ruleset.weapons.values()
    ]
    return (
        _combat_table("Fire", ruleset.fire_table),
        paragraph("W is a WIA and K a KIA. Whatever the result, the target checks morale (5.3)."),
        _modifiers(ruleset.long_range, ruleset.crowd_target, *cover, *_special(ruleset, "fire")),
        heading("Weapons"),
        table(
            ("Weapon", "Engagement Level", "Effect"),
            [*weapons, ("Gas", ruleset.gas_level, "Mob units check morale")],
        ),
    )


def _shock(ruleset: Ruleset) -> Sequence[Markup]:
    return (
        _combat_table("Shock", ruleset.shock_table),
        paragraph(
            "C is a morale check. R is a retreat and a check, but the stronger side only checks "
            f"(8.3). From Engagement Level {ruleset.doubling_level}, both strengths are doubled."
        ),
        _modifiers(*(terrain.shock for terrain in ruleset.terrain), *_special(ruleset, "shock")),
    )


def _morale(ruleset: Ruleset) -> Sequence[Markup]:
    outcomes = (
        ("7 or more", "Eliminated"),
        ("Above Morale", "Suppressed"),
        ("Any other", "Passes"),
    )
    return (
        table(("1d6 and modifiers", "Outcome"), outcomes),
        _modifiers(ruleset.already_suppressed, ruleset.took_losses, *_special(ruleset, "morale")),
    )


def _terrain(ruleset: Ruleset) -> Sequence[Markup]:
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


def _units(ruleset: Ruleset) -> Sequence[Markup]:
    headings = ("Unit", "F-S-M-MP", "Weapon", "Short/full range", "Gas", "Stacking", "Losses", "VP")
    return (table(headings, map(_unit, ruleset.unit_types.values())),)


def _unit(kind: UnitType) -> Sequence[object]:
    factors = f"{kind.fire}-{kind.shock}-{kind.morale}-{kind.movement}"
    armed = (
        (kind.weapon.name, f"{kind.short_range}/{kind.range}") if kind.weapon else (_NOTHING,) * 2
    )
    return kind.name, factors, *armed, kind.gas or _NOTHING, kind.stacking, kind.losses, kind.vp


def _combat_table(strength: str, results: CombatTable) -> Markup:
    rolls = _bands(list(results.rolls))
    rows = (
        (roll, *(_NOTHING if cell.code == "none" else cell.code for cell in row))
        for roll, row in zip(rolls, results.rows(), strict=True)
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


# The special rules' modifiers to each roll: the ruleset's section and key, the rule and the reason.
_SPECIAL = {
    "fire": (
        ("barricades", "cover", "11.1", "a barricade in the square"),
        ("night", "fire", "11.5", "night"),
        ("hidden_setup", "fire", "12.4", "an ambush"),
    ),
    "shock": (
        ("barricades", "shock", "11.1", "a barricade in the square"),
        ("hidden_setup", "shock", "12.4", "an ambush, in the first round"),
        ("mounted_police", "charge", "12.5", "a mounted charge, in the first round"),
    ),
    "morale": (
        ("agitators", "morale", "11.3", "a friendly agitator in or next to the square"),
        ("water_cannon", "morale", "12.2", "a water cannon's jet"),
        ("active_denial", "morale", "12.3", "an Active Denial beam"),
        ("donut_wagon", "morale", "12.7", "a friendly Donut Wagon in or next to the square"),
    ),
}


def _special(ruleset: Ruleset, roll: str) -> list[Modifier]:
    return [
        Modifier(rule, reason, ruleset.sections[section].get(key, 0))
        for section, key, rule, reason in _SPECIAL[roll]
    ]


def _special_rules(ruleset: Ruleset) -> Sequence[Markup]:
    values = ruleset.sections
    water, beam, barriers = (
        values[it] for it in ("water_cannon", "active_denial", "crowd_barriers")
    )
    attacks = [
        (name, arm.weapon.level, f"{arm.short_range}/{arm.range}", f"Fire {arm.fire}", rule)
        for name, arm, rule in (
            ("Molotov", ruleset.molotov, "11.4"),
            ("Baton rounds", ruleset.baton_round, "12.1"),
        )
    ]
    attacks += [
        ("Water cannon", water["level"], water["range"], "A square checks", "12.2"),
        ("Active Denial", beam["level"], beam["range"], "A unit checks", "12.3"),
    ]
    rolls = (
        (values["barricades"]["clear"], "Clears a barricade", "11.1"),
        (values["molotovs"]["ignites"], "A Molotov starts a fire", "11.4"),
        (values["molotovs"]["goes_out"], "A fire goes out", "11.4"),
        (ruleset.canister_hit, "A canister from a gun wounds", "6.8"),
        (beam["injures"], "A beam wounds", "12.3"),
        (barriers["pull_down"], "Pulls down a barrier", "12.10"),
        (barriers["pull_down_manned"], "Pulls down a manned barrier", "12.10"),
    )
    stages = (
        (
            f"{it['lost']}%",
            signed(it.get("morale", 0)),
            f"{it['breaks_up']}+" if "breaks_up" in it else _NOTHING,
        )
        for it in values["disintegration"]
    )
    return (
        table(("Attack", "Level", "Range", "Effect", "Rule"), attacks),
        table(("1d6", "Outcome", "Rule"), ((f"{least}+", *rest) for least, *rest in rolls)),
        paragraph(
            f"At night, sight reaches {counted(values['night']['sight'], 'square')} (11.5). A "
            f"helicopter finds hidden units within {values['helicopters']['search']} (12.6)."
        ),
        heading("Disintegration (12.12)"),
        table(("Points lost", "Morale checks", "Breaks up on"), stages),
    )


def _modifiers(*modifiers: Modifier) -> Markup:
    rows = ((signed(it.value), caption(it.reason), it.rule) for it in modifiers if it.value)
    return heading("Modifiers") + table(("Roll", "When", "Rule"), rows)
