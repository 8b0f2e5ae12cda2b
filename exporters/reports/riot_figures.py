"""The figures of a riot's odds that tables and charts lead with."""

from riotact.lab.results import RiotOdds

ENDING_NAMES = {
    "went_home": "The crowd goes home",
    "dispersed": "The crowd disperses",
    "melted_away": "The clusters melt away",
}


def headline_figures(odds: RiotOdds) -> dict[str, float]:
    highest = list(odds["highest_threat_level"].values())
    return {
        "A riot": odds["riot"],
        "A skirmish line": odds["skirmish_line"],
        "Threat level II or more": sum(highest[1:]),
        "Threat level III or more": sum(highest[2:]),
        "Threat level IV": highest[3],
        "Firearms": odds["firearms"],
    }


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if chance == 0 or chance > 1 - 1e-11:
        return f"{chance:.0%}"
    return "<0.1%" if chance < 0.0005 else ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"
