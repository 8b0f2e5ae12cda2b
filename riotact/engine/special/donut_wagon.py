"""The Donut Wagon (rule 12.7). It steadies its side in and next to its square."""

from typing import Final

from riotact.engine.special.base import STEADYING, RuleType, Steadying

DONUT_WAGON: Final = "donut_wagon"

RULE: Final[RuleType] = RuleType(
    DONUT_WAGON,
    lambda scenario: Steadying(scenario, RULE, "a Donut Wagon nearby"),
    "The Donut Wagon (12.7).",
    optional=True,
    trait=DONUT_WAGON,
    values=STEADYING,
    schema="Steadying",
)
