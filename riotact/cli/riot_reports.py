"""Riots, their odds and their simulations, written for people."""

from riotact.cli.terminal import out, say, table
from riotact.data.riots import RiotEvent, RiotState
from riotact.engine.plain import counted
from riotact.engine.riot.account import clock
from riotact.engine.riot.stages import hexes
from riotact.engine.riot.tables import NUMERALS, RESULTS
from riotact.exporters.reports.riot_figures import ENDING_NAMES, headline_figures, percent
from riotact.lab.results import RiotComparison, RiotOdds, RiotSimulationResult

_STYLES = {"period": "bold dim", "riot_over": "bold", "response": "cyan", "incitement": "cyan"}
_TIMELINE_ROWS = 12
_LEAST_SHOWN = 0.0005


def show_riot_events(events: list[RiotEvent]) -> None:
    for event in events:
        line = f"{clock(event['seconds']):>7}  {event['rule']}  {event['text']}"
        say(line, _STYLES.get(event["type"], ""))


def riot_standing(state: RiotState) -> str:
    where = f"At {clock(state['seconds'])}, in the {state['stage'].replace('_', ' ')} stage"
    return f"{where}, awaiting the {state['awaiting'][0]}."


def _heading(text: str) -> None:
    out.print()
    say(text, "bold")


def show_odds(name: str, odds: RiotOdds) -> None:
    say(f"{name}: exact odds", "bold")
    rows = [[label, percent(chance)] for label, chance in headline_figures(odds).items()]
    rows += [[ENDING_NAMES[ending], percent(chance)] for ending, chance in odds["ending"].items()]
    table(["Outcome", "Chance"], rows)
    duration = odds["duration"]
    marks = [f"{share}% by minute {at}" for share, at in duration["over_by_minute"].items() if at]
    over = f": {', '.join(marks)}" if marks else ""
    say(f"It is over after {clock(round(duration['mean_seconds']))} on average{over}.")

    _heading("Each check")
    say(f"  Crowd stage (21.1): riot {percent(odds['crowd_check'])}")
    stages = [f"{key} {percent(odds['riot_check'][key])}" for key in ("crowd", "riot", "advance")]
    say(f"  Riot stage (22.1): {', '.join(stages)}")
    _heading("A cluster's roll in the first period (24.2)")
    levels = odds["cluster_checks"].values()
    table(
        ["Result", *NUMERALS],
        [[key, *(percent(each[key]) if key in each else "" for each in levels)] for key in RESULTS],
    )
    _heading("Where the line forms, given an advance (23.1)")
    shown = {at: chance for at, chance in odds["line_distance"].items() if chance >= _LEAST_SHOWN}
    rows = [[hexes(int(at)), percent(chance)] for at, chance in shown.items()]
    if len(shown) < len(odds["line_distance"]):
        rows.append(["elsewhere", percent(1 - sum(shown.values()))])
    table(["From the troops", "Chance"], rows)
    _heading("By time")
    timeline = odds["timeline"]
    step = -(-len(timeline) // _TIMELINE_ROWS)
    step += -step % 5 if step > 2 else 0
    table(
        ["By minute", "Riot", "Skirmish line", "Over"],
        [
            [row["minute"], *(percent(row[key]) for key in ("riot", "skirmish_line", "over"))]
            for row in [*timeline[step:-1:step], timeline[-1]]
        ],
        words=0,
    )


def show_comparison(name: str, comparison: RiotComparison) -> None:
    say(f"{name}: the authorities' choices", "bold")
    rows = []
    for choice in comparison["choices"]:
        odds = choice["odds"]
        figures = [percent(each) for each in headline_figures(odds).values()] if odds else []
        lasts = [clock(round(odds["duration"]["mean_seconds"]))] if odds else ["for ever"]
        rows.append([choice["name"], *(figures or [""] * 6), *lasts])
    table(["Choice", "Riot", "Line", "II+", "III+", "IV", "Firearms", "Lasts"], rows)
    say("II+, III+ and IV are threat levels reached. Lasts is a mean, in minutes.", "dim")
    for choice in comparison["choices"]:
        if not choice["odds"]:
            say(f"{choice['name']}: {choice['reason']}", "yellow")


def show_simulation(name: str, report: RiotSimulationResult) -> None:
    say(f"{name}: played {report['games']:,} times with seed {report['seed']}", "bold")
    intervals = report["intervals"]
    found = [
        ("A riot", report["riots"], intervals["riots"]),
        ("A skirmish line", report["skirmish_lines"], intervals["skirmish_lines"]),
        ("Firearms", report["firearms"], intervals["firearms"]),
    ]
    found += [
        (label, report["endings"][key], intervals["endings"][key])
        for key, label in ENDING_NAMES.items()
    ]
    table(
        ["Outcome", "Times", "Rate", "95% interval"],
        [
            [label, f"{count:,}", percent(rate["rate"]), f"{rate['low']:.2%}-{rate['high']:.2%}"]
            for label, count, rate in found
        ],
    )
    if report["unfinished"]:
        say(
            f"{counted(report['unfinished'], 'riot')} had not ended at the limit of dice.", "yellow"
        )
    seconds = report["distributions"]["seconds"]
    assert seconds
    lasts = clock(round(seconds["mean"]))
    say(
        f"It lasts {lasts} on average. {report['rolls']:,} rolls in {report['seconds']:.1f} s, "
        f"{report['engine']}.",
        "dim",
    )
