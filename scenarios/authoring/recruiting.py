"""Drawing a legal force at random."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from riotact.data import limits
from riotact.data.rulesets import CompositionData, RulesetData, UnitTypeData
from riotact.data.scenarios import ForceData, ResolvedScenario, SideData
from riotact.data.units import UnitEntry
from riotact.engine.budget import spend
from riotact.scenarios.checks.brought_forces import kept_units, scoring_types
from riotact.scenarios.checks.fielding import bar_to
from riotact.scenarios.forces import goods_of, tally

_TRIES = 12  # at spending the last few points
_SPARE = 0.02  # of the limit, which is near enough
_SUPPORT = 0.2  # of the limit, at most, on units that cannot hold a line


def random_force(
    ruleset: RulesetData,
    role: str,
    points: int,
    seed: str | int,
    scenario: ResolvedScenario | None = None,
    side: SideData | None = None,
    liking: Mapping[str, float] | None = None,
) -> ForceData:
    """A force of a few kinds of unit that spends nearly all the points. A seed gives the same one.

    With a resolved `scenario` and one of its sides, it is what that side may bring; otherwise it
    has nothing situational, or that needs an option. `liking` weights the unit types, and leaves
    out those that it does not name. Its `units` are empty if the points buy nothing.
    """
    rng = Random(f"{seed}")
    goods, units = goods_of(ruleset), ruleset["units"]
    legal = [name for name in goods if not bar_to(name, ruleset, scenario or {}, side or {})]
    types = [name for name in legal if name in units and units[name]["role"] == role]
    weights = {name: 1.0 if liking is None else liking.get(name, 0) for name in types}
    weights = {name: weight for name, weight in weights.items() if weight and goods[name]["points"]}
    line = {name: weight for name, weight in weights.items() if _holds_a_line(units[name])}
    support = {name: weight for name, weight in weights.items() if name not in line}
    mainstay = _some(line, rng.randint(2, 4), rng)
    helpers = _some(support, rng.randint(1, 3), rng)
    items = [name for name in legal if name not in units]
    own = side["force"]["units"] if side else []

    tries = []
    for _ in range(_TRIES):
        basket = _Basket(ruleset, points, kept_units(own, scenario or {}), rng)
        for wanted in scoring_types(scenario or {}, side["id"] if side else ""):
            basket.make_up(Counter(unit["type"] for unit in own if unit["type"] in wanted))
        basket.fill(helpers, int(points * _SUPPORT * rng.uniform(0.3, 1)) if line else points)
        basket.fill(mainstay, int(basket.left * rng.uniform(0.88, 1)))
        basket.equip(items, rng.uniform(0.1, 0.5))
        basket.fill(mainstay, points)
        basket.fill(line or support, points)
        basket.equip(items, 1)
        tries.append(basket)
        if basket.left <= points * _SPARE:
            break
    best = min(tries, key=lambda basket: basket.left)
    return {"role": role, "points": points, "units": best.entries()}


def _holds_a_line(unit: UnitTypeData) -> bool:
    return bool(unit["size"] in ("group", "crowd") and unit["shock"] and unit["movement"])


def _some(weights: Mapping[str, float], count: int, rng: Random) -> dict[str, float]:
    """A few of them, in proportions of their own."""
    left = dict(weights)
    chosen: dict[str, float] = {}
    while left and len(chosen) < count:
        (name,) = rng.choices(list(left), list(left.values()))
        chosen[name] = left.pop(name) * rng.uniform(0.3, 1)
    return chosen


class _Basket:
    """What has been bought so far. It never breaks a limit."""

    def __init__(
        self, ruleset: RulesetData, limit: int, kept: list[UnitEntry], rng: Random
    ) -> None:
        self._goods = goods_of(ruleset)
        self._equipment = ruleset.get("equipment", {})
        self._rules = ruleset.get("composition", [])
        self._limit = limit
        self._rng = rng
        self._counts = tally(kept)
        self._room = limits.UNITS - len(kept)
        self._units: list[list[str]] = []  # each a type, and then its equipment
        self.left = limit - self._cost(self._counts)

    def make_up(self, wanted: Counter[str]) -> None:
        """At least half as many of these types as are wanted, or all if they are few."""
        for name, count in wanted.items():
            least = count if count <= 4 else (count + 1) // 2
            while self._counts[name] < least and self._take(name):
                self._units.append([name])

    def fill(self, weights: Mapping[str, float], budget: int) -> None:
        choices, floor = dict(weights), self.left - budget
        while choices and len(self._units) < self._room:
            spend(4 + len(choices) // 8)
            (name,) = self._rng.choices(list(choices), list(choices.values()))
            if self.left - self._goods[name]["points"] >= floor and self._take(name):
                self._units.append([name])
            else:
                del choices[name]

    def equip(self, items: list[str], chance: float) -> None:
        for unit in self._rng.sample(self._units, len(self._units)):
            spend(2 + 2 * len(items))
            fitting = [item for item in items if unit[0] in self._equipment[item]["carriers"]]
            if fitting and len(unit) == 1 and self._rng.random() < chance:
                item = self._rng.choice(fitting)
                unit += [item] if self._take(item) else []

    def entries(self) -> list[UnitEntry]:
        """In the ruleset's order."""
        order = list(self._goods)
        alike = Counter(map(tuple, self._units))
        return [
            UnitEntry(type=unit[0], count=alike[unit], equipment=list(unit[1:]))
            if unit[1:]
            else UnitEntry(type=unit[0], count=alike[unit])
            for unit in sorted(alike, key=lambda unit: (order.index(unit[0]), unit))
        ]

    def _take(self, name: str) -> bool:
        spend(2 + 2 * len(self._rules))
        cost = self._goods[name]["points"]
        self._counts[name] += 1
        if cost > self.left or not all(self._obeys(r) for r in self._rules if name in r["of"]):
            self._counts[name] -= 1
            return False
        self.left -= cost
        return True

    def _obeys(self, rule: CompositionData) -> bool:
        spend(2 + len(rule["of"]))
        count = sum(self._counts[name] for name in rule["of"])
        most = self._limit * rule.get("share", 100) // 100
        return count <= rule.get("count", count) and self._cost(set(rule["of"])) <= most

    def _cost(self, names: Iterable[str]) -> int:
        return sum(self._counts[name] * self._goods[name]["points"] for name in names)
