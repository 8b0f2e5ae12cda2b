"""A chart of the authorities' choices: the chances side by side, and the same over time."""

from typing import Literal

from riotact.exporters.art.svg import Picture, fitted, line, placed, rect, soft_line, text
from riotact.exporters.reports.colours import GREY, GRID, INK, MUTED
from riotact.exporters.reports.riot_figures import headline_figures, percent
from riotact.lab.results import ComparedChoice, RiotComparison

_COLOURS = [
    *(INK, "#0072b2", "#d55e00", "#009e73", "#cc79a7"),
    *("#e69f00", "#56b4e9", "#7a4fb5", "#8a6a3b", GREY),
]
_BARS = ["A riot", "A skirmish line", "Threat level II or more", "Firearms"]
_Curve = Literal["riot", "skirmish_line", "over"]
_CURVES: dict[_Curve, str] = {
    "riot": "A riot has begun",
    "skirmish_line": "A line has formed",
    "over": "It is over",
}

_WIDTH, _MARGIN, _NAMES, _ROW = 980, 28, 190, 30
_COLUMN, _BAR = 184, 118
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_GAP = 258, 190, 54


def comparison_chart(comparison: RiotComparison) -> Picture:
    choices = comparison["choices"]
    title, size = fitted(comparison["name"] or "The authorities' choices", 900, 26, 14)
    subtitle = "Exact odds of a riot under each choice of the authorities"
    plots = 178 + _ROW * len(choices)
    height = plots + _PLOT_HEIGHT + 62
    minutes, tick = _time_scale(choices)
    body = [
        rect(0, 0, _WIDTH, height, "#fff"),
        text(title, _MARGIN, 44, size, INK, "start"),
        text(subtitle, _MARGIN, 68, 15, MUTED, "start"),
        *(
            text(label, _MARGIN + _NAMES + _COLUMN * n, 108, 14, INK, "start")
            for n, label in enumerate(_BARS)
        ),
        *(
            placed(_MARGIN, 120 + _ROW * n, *_row(each, _COLOURS[n]))
            for n, each in enumerate(choices)
        ),
        *(
            placed(66 + (_PLOT_WIDTH + _PLOT_GAP) * n, plots, *_plot(choices, key, minutes, tick))
            for n, key in enumerate(_CURVES)
        ),
    ]
    return Picture(_WIDTH, height, "".join(body))


def _row(choice: ComparedChoice, colour: str) -> list[str]:
    name, size = fitted(choice["name"], _NAMES - 34, 15, 11)
    parts = [soft_line("M2 10h14", colour, 4), text(name, 26, 15, size, INK, "start")]
    if choice["odds"] is None:
        return [*parts, text("It would never end.", _NAMES, 15, 14, MUTED, "start")]
    figures = headline_figures(choice["odds"])
    for n, label in enumerate(_BARS):
        left = _NAMES + _COLUMN * n
        parts += [
            rect(left, 1, _BAR, 18, GRID),
            rect(left, 1, round(_BAR * figures[label], 2), 18, colour),
            text(percent(figures[label]), left + _BAR + 6, 15, 14, INK, "start"),
        ]
    return parts


def _time_scale(choices: list[ComparedChoice]) -> tuple[int, int]:
    """The minutes that the plots span, and those between their marks."""
    timelines = [choice["odds"]["timeline"] for choice in choices if choice["odds"]]
    ends = [
        next((row for row in timeline if row["over"] >= 0.99), timeline[-1])["minute"]
        for timeline in timelines
    ]
    last = max([1, *ends])
    tick = next(tick for tick in (1, 2, 5, 10, 20, 30, 60, 120, 240) if last <= 7 * tick)
    return -(-last // tick) * tick, tick


def _plot(choices: list[ComparedChoice], key: _Curve, minutes: int, tick: int) -> list[str]:
    def across(minute: int) -> float:
        return round(_PLOT_WIDTH * minute / minutes, 1)

    def down(chance: float) -> float:
        return round(_PLOT_HEIGHT * (1 - chance), 1)

    parts = [text(_CURVES[key], 0, -16, 14, INK, "start")]
    for quarter in range(5):
        y = down(quarter / 4)
        parts += [
            line(f"M0 {y}h{_PLOT_WIDTH}", GRID, 1),
            text(f"{25 * quarter}%", -7, y + 4, 12, MUTED, "end"),
        ]
    parts += [
        text(str(minute), across(minute), _PLOT_HEIGHT + 18, 12, MUTED)
        for minute in range(0, minutes + 1, tick)
    ]
    parts.append(text("by minute", _PLOT_WIDTH / 2, _PLOT_HEIGHT + 38, 12, MUTED))
    # Choices often share a curve, so each is drawn thinner than those beneath it.
    for n, choice in enumerate(choices):
        if choice["odds"]:
            rows = [row for row in choice["odds"]["timeline"] if row["minute"] <= minutes]
            steps = "".join(f"H{across(row['minute'])}V{down(row[key])}" for row in rows[1:])
            end = f"H{_PLOT_WIDTH}" if rows[-1]["over"] >= 0.99 else ""
            width = 3.4 - 2 * n / len(choices)
            parts.append(soft_line(f"M0 {down(rows[0][key])}{steps}{end}", _COLOURS[n], width))
    return parts
