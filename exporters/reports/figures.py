"""How the figures of a report are written, on a page and at a terminal alike."""

from typing import Literal

from riotact.lab.results import Difference, Interval, StudyResult, UnitRecord

Measure = Literal["vp", "eliminated", "wia", "kia", "engagement_level", "escalations"]
MEASURES: dict[Measure, str] = {
    "vp": "victory points",
    "eliminated": "units lost",
    "wia": "WIA suffered",
    "kia": "KIA suffered",
    "engagement_level": "final level",
    "escalations": "escalations",
}


def timing(report: StudyResult) -> str:
    return f"{report['seconds']:.1f} s, {report['engine']}."


def rate(interval: Interval) -> list[str]:
    return [f"{interval['rate']:.1%}", f"{100 * interval['low']:.1f}-{interval['high']:.1%}"]


def change(interval: Difference, scale: int = 1) -> list[str]:
    """A change and its interval. It is starred if its interval leaves out zero."""
    middle, low, high = (scale * interval[key] for key in ("difference", "low", "high"))
    return [f"{middle:+.1f}{'*' if low > 0 or high < 0 else ' '}", f"{low:+.1f} to {high:+.1f}"]


UNIT_HEADINGS = ["Count", "Lost", "Left", "Moves", "Assaults", "Attacks", "WIA", "KIA"]


def unit_record(unit: UnitRecord) -> list[str]:
    shares = [f"{unit[deed]:.0%}" for deed in ("eliminated", "exited")]
    deeds = [f"{unit[deed]:.1f}" for deed in ("moves", "assaults", "attacks", "wia", "kia")]
    return [str(unit["count"]), *shares, *deeds]
