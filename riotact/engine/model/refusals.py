"""Why an order may not be given."""

from collections.abc import Mapping

from mypy_extensions import mypyc_attr

from riotact.data.rulings import RefusalData
from riotact.errors import Rejected

# What the names in a message's template stand for.
Placeholders = dict[str, str | int]


class Reason:
    """One way in which an order may be illegal. A check answers with such a constant, which costs
    nothing: the message is filled in only if somebody is to read it."""

    def __init__(self, code: str, rule: str, template: str, contingent: bool = False) -> None:
        self.code = code
        self.rule = rule
        self.template = template
        self.contingent = contingent  # an earlier roll of the player-turn might remove it

    def refusal(self, facts: Mapping[str, object]) -> "Refusal":
        return Refusal(self, self.template.format_map(facts))


class Refusal:
    def __init__(self, reason: Reason, message: str) -> None:
        self.reason = reason
        self.message = message

    def to_json(self, order: int, voided: bool) -> RefusalData:
        return {
            "order": order,
            "code": self.reason.code,
            "rule": self.reason.rule,
            "message": self.message,
            "voided": voided,
        }


@mypyc_attr(native_class=False)  # since its base is not compiled
class Refused(Rejected):
    """An order is illegal, or names something that does not exist."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason.code, refusal.message)
        self.refusal = refusal
