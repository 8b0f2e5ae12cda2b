"""The page of a comparison or a sweep."""

from riotact.engine.model.game import Scenario
from riotact.exporters.reports.charts import change_bar, rate_bar
from riotact.exporters.reports.figures import change, rate
from riotact.exporters.reports.page import colours_of, page, section, table
from riotact.lab.results import ComparisonResult, VariantResult

_HEADINGS = ["Variant", "Points", "Wins", "", "Change", "95% interval", "", "VP", "Change"]


def comparison_page(report: ComparisonResult, scenario: Scenario) -> bytes:
    variants, colours = report["variants"], colours_of(scenario)
    changes = [
        one for each in variants if each["change"] for one in each["change"]["wins"].values()
    ]
    reach = max(max(-each["low"], each["high"]) for each in changes)
    note = "Changes in wins are in points of 100. A star marks one whose interval leaves out zero."
    sections = [
        section(
            side.name,
            note,
            table(_HEADINGS, [_row(each, side.id, colours[side.id], reach) for each in variants]),
        )
        for side in scenario.sides
    ]
    subtitle = f"{report['games']:,} games of each variant, all on the same seeds."
    return page(scenario.name, subtitle, report, *sections)


def _row(variant: VariantResult, side: str, colour: str, reach: float) -> list[object]:
    wins, changed = variant["intervals"]["wins"][side], variant["change"]
    row = [variant["name"], variant["points"][side], rate(wins)[0], rate_bar(wins, colour)]
    vp = f"{variant['vp'][side]:.1f}"
    if changed is None:
        return [*row, "", "", "", vp, ""]
    bar = change_bar(changed["wins"][side], reach, colour)
    return [*row, *change(changed["wins"][side], 100), bar, vp, change(changed["vp"][side])[0]]
