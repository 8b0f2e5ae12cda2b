"""A situation: the crowd, its agitators and the authorities, and what they add to each roll."""

from typing import Final, cast

from mypy_extensions import i64

from riotact.data.riot_tables import CrowdStageRulesData, RiotStageRulesData, StageRulesData
from riotact.data.riots import STAGES, MeasureChanges, RiotAgitators, RiotRecord
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.riot.tables import RiotTables, conditions

FOR_EVER: Final = 1 << 60
MEASURES: Final = list(MeasureChanges.__annotations__)

_NO_AGITATORS: Final[RiotAgitators] = {"count": 0, "skill": 0, "inciting": False}
_ORDERED: Final = "ordered to disperse"
_ATTACKED: Final = "attacked by the authorities"
_INCITING: Final = "agitators inciting"


class Situation:
    """Built from a resolved riot. It is never altered, so any number of riots may share one."""

    def __init__(self, document: RiotRecord, tables: RiotTables) -> None:
        self.document = document
        self.tables = tables
        self.crowd: i64 = document["crowd"]
        self.guards: i64 = document["guards"]
        self.mounted: bool = document["mounted"]
        self.ordered: bool = document["ordered_to_disperse"]
        self.attacked: bool = document["attacked"]

        agitators = document.get("agitators", _NO_AGITATORS)
        self.agitators: i64 = agitators["count"]
        self.skill: i64 = agitators["skill"] if self.agitators else 0
        self.inciting: bool = self.agitators > 0 and agitators["inciting"]

        self.first_stage: i64 = STAGES.index(document["stage"])
        self.first_threat: i64 = document["threat_level"]
        self.distance: i64 = document["distance"]
        self.clusters: i64 = document["clusters"]
        self.stays: i64 = 60 * document["minutes"] if "minutes" in document else FOR_EVER
        self.rolls_minutes: bool = document["riot_minutes"] == "rolled"
        self.bare: bool = document["modifiers"] == "none"

        self.chance = self._chance(tables.document["crowd_stage"])
        self.riot_modifiers = self._riot_modifiers(tables.document["riot_stage"])
        self.advance_modifiers = Modifiers(True)
        self._incite(self.advance_modifiers, "23.1", tables.document["advance"]["inciting"])

    def conditions(self, clusters_left: i64) -> i64:
        """The house modifiers that apply (24.3)."""
        if self.bare:
            return 0
        losses = 2 * clusters_left <= self.clusters
        outnumbered = self.guards > clusters_left * self.tables.cluster_size
        return conditions(self.inciting, self.attacked, losses, outnumbered)

    def _chance(self, table: CrowdStageRulesData) -> Modifiers:
        """The cause's base chance is the first of them."""
        chance = Modifiers(True)
        cause = self.document["cause"]
        chance.add(Modifier("21.1", cause.replace("_", " "), table["causes"][cause]))
        row = max([int(least) for least in table["size"] if int(least) <= self.crowd])
        chance.add(Modifier("21.1", f"a crowd of {self.crowd:,}", table["size"][str(row)]))
        self._guard(chance, "21.1", table)
        self._incite(chance, "21.1", table["inciting"])
        if self.ordered:
            chance.add(Modifier("21.1", _ORDERED, table["ordered_to_disperse"]))
        if self.attacked:
            chance.add(Modifier("21.1", _ATTACKED, table["attacked"]))
        return chance

    def _riot_modifiers(self, table: RiotStageRulesData) -> Modifiers:
        modifiers = Modifiers(True)
        if self.attacked:  # only the strongest action counts (22.2)
            modifiers.add(Modifier("22.1", _ATTACKED, table["attacked"]))
        elif self.ordered:
            modifiers.add(Modifier("22.1", _ORDERED, table["ordered_to_disperse"]))
        else:
            modifiers.add(Modifier("22.1", "the authorities do nothing", table["no_action"]))
        self._guard(modifiers, "22.1", table)
        self._incite(modifiers, "22.1", table["inciting"])
        return modifiers

    def _guard(self, modifiers: Modifiers, rule: str, table: StageRulesData) -> None:
        """The best ratio that is met in full (21.2)."""
        met = [int(each) for each in table["guards"] if self.guards * int(each) >= self.crowd]
        if met:
            value = table["guards"][str(min(met))]
            modifiers.add(Modifier(rule, f"a guard for every {min(met)} people", value))
        else:
            reason = "too few guards" if self.guards else "no guards"
            modifiers.add(Modifier(rule, reason, table["unguarded"]))
        if self.mounted:
            modifiers.add(Modifier(rule, "horses or vehicles", table["mounted"]))

    def _incite(self, modifiers: Modifiers, rule: str, per_level: int) -> None:
        if self.inciting:
            modifiers.add(Modifier(rule, _INCITING, per_level * self.skill))


def response_in(given: MeasureChanges) -> MeasureChanges:
    fields = dict(given)  # read as objects, or compiled code would turn the flags into numbers
    return cast(MeasureChanges, {key: fields[key] for key in MEASURES if key in fields})


def situation_of(resolved: RiotRecord) -> Situation:
    return Situation(resolved, RiotTables(resolved["tables"]))
