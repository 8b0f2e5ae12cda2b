"""The riot's stages and results, and the tables that lead to them."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from riotact.data.riot_tables import CONDITIONS, RiotTablesData, SkirmishLineData
from riotact.data.riots import STAGES

# Places in STAGES.
CROWD: Final = 0
RIOT: Final = 1
ADVANCE: Final = 2
SKIRMISH_LINE: Final = 3
OVER: Final = 4

# In the order of table 24.2, so from SHOUT to CHARGE each is more violent than the last.
NO_RESULT: Final = -1
DISPERSE: Final = 0
CALM: Final = 1
LEAVE: Final = 2
ROUT: Final = 3
SHOUT: Final = 4
CHALLENGE: Final = 5
MELEE: Final = 6
MISSILES: Final = 7
CHARGE: Final = 8
ESCALATE: Final = 9
FIREARMS: Final = 10
# Each result's name, and what a cluster is then said to do.
DEEDS: Final = {
    "disperse": "breaks up the crowd",
    "calm": "calls for calm",
    "leave": "leaves",
    "rout": "routs",
    "shout": "only shouts",
    "challenge": "advances to taunt the troops",
    "melee": "advances to melee",
    "missiles": "moves up and throws missiles",
    "charge": "charges",
    "escalate": "calls for more violence",
    "firearms": "gets firearms and shoots",
}
RESULTS: Final = list(DEEDS)

NUMERALS: Final = ["I", "II", "III", "IV"]
TOP_THREAT: Final = 4


def span(text: str) -> tuple[int, int | None]:
    """The ends of a row such as `3-7`, `8` or `100+`, which has no upper one."""
    if text.endswith("+"):
        return int(text[:-1]), None
    low, _, high = text.partition("-")
    return int(low), int(high or low)


def conditions(inciting: bool, attacked: bool, losses: bool, outnumbered: bool) -> i64:
    return int(inciting) + 2 * int(attacked) + 4 * int(losses) + 8 * int(outnumbered)


class Column:
    """What each total gives. Its first and last rows are open-ended (22.2, 24.3)."""

    def __init__(self, rows: dict[str, str], names: list[str]) -> None:
        cells: list[int] = []
        for low, name in sorted([(span(text)[0], name) for name, text in rows.items()]):
            cells += cells[-1:] * (low - len(cells)) + [names.index(name)]
        self._cells = vec[i64](cells)
        self._last: i64 = len(cells) - 1
        self.results = sorted([names.index(name) for name in rows])

    def read(self, total: i64) -> i64:
        return self._cells[max(i64(0), min(total, self._last))]


class ClusterTable:
    """Table 24.2 with its modifiers, which the solitaire Mob reads too."""

    def __init__(self, document: SkirmishLineData) -> None:
        self.columns = [Column(rows, RESULTS) for rows in document["threat_levels"]]
        self.unmodified_below: i64 = document["unmodified_below"]
        # What an agitator may choose at each level, the most violent last (24.5).
        self.choices = [
            [result for result in column.results if can_be_directed(result)]
            for column in self.columns
        ]
        parts = [document.get("modifiers", {}).get(name, {}) for name in CONDITIONS]
        self._fixed = vec[i64]([part.get("fixed", 0) for part in parts])
        self._times = vec[i64]([part.get("times_roll", 0) for part in parts])
        self._totals = vec[i64](
            [
                sum([self.part(n, roll) for n in range(len(CONDITIONS)) if applying >> n & 1])
                for applying in range(1 << len(CONDITIONS))
                for roll in range(10)
            ]
        )

    def part(self, condition: i64, period_roll: i64) -> i64:
        return self._fixed[condition] + self._times[condition] * period_roll

    def modifier(self, applying: i64, period_roll: i64) -> i64:
        return self._totals[applying * 10 + period_roll]

    def result(self, threat: i64, roll: i64, modifier: i64) -> i64:
        total = roll if roll < self.unmodified_below else roll + modifier
        return self.columns[threat - 1].read(total)


def can_be_directed(result: i64) -> bool:
    return SHOUT <= result <= CHARGE


def moved_threat(threat: i64, rises: i64, falls: i64) -> i64:
    """One step, the way that more clusters rolled (24.4)."""
    if rises > falls and threat < TOP_THREAT:
        return threat + 1
    return threat - 1 if falls > rises and threat > 1 else threat


class RiotTables:
    """Built from the validated `riot` part of a ruleset."""

    def __init__(self, document: RiotTablesData) -> None:
        self.document = document
        self.phase_seconds: i64 = document["phase_seconds"]
        self.period_phases: i64 = document["period_phases"]
        self.crowd_seconds: i64 = 60 * document["crowd_stage"]["minutes"]
        self.riot_seconds: i64 = 60 * document["riot_stage"]["minutes"]
        self.riot_stage = Column(document["riot_stage"]["table"], STAGES)
        self.nearest: i64 = document["advance"]["nearest"]
        self.cluster_size: i64 = document["skirmish_line"]["cluster_size"]
        self.clusters = ClusterTable(document["skirmish_line"])
