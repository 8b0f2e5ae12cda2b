"""Validating documents, and resolving a scenario into the self-contained form that is played."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from marshmallow import Schema

from engine.plain import Json
from engine.scenario import Scenario
from scenarios import limits
from scenarios.catalogue import LIBRARY, Catalogue
from scenarios.checks.bringing import find_side
from scenarios.checks.force import check_force, check_unique_ids, role_of_first
from scenarios.checks.parts import entries, look_up
from scenarios.checks.riot import check_riot
from scenarios.checks.ruleset import check_ruleset, resolve_ruleset
from scenarios.checks.scenario import Brought, ScenarioCheck
from scenarios.faults import Fault, InvalidDocument
from scenarios.findings import Findings, Spot, in_order
from scenarios.reader import Document
from scenarios.schemas.fields import normal_id
from scenarios.schemas.force import ForceSchema
from scenarios.schemas.position import PositionSchema
from scenarios.schemas.record import RecordSchema
from scenarios.schemas.riot import RiotSchema
from scenarios.schemas.ruleset import RulesetSchema
from scenarios.schemas.scenario import ScenarioSchema

_SCENARIO, _FORCE, _POSITION, _RECORD = (
    ScenarioSchema(),
    ForceSchema(),
    PositionSchema(),
    RecordSchema(),
)

# The records of a batch mostly share a scenario, which is then checked once. Kept as JSON text,
# so that no caller can alter another's copy.
_resolved: dict[str, str] = {}
_RESOLVED_MOST = 32


@dataclass(frozen=True)
class Validation:
    errors: list[Fault]
    warnings: list[Fault]
    points: Json
    document: Json  # normalised, with its ruleset pinned; of no use unless valid
    inherited: list[str] | None = None  # of a ruleset: pointers to what it takes from another

    @property
    def valid(self) -> bool:
        return not self.errors

    def also_warning(self, warnings: list[Fault]) -> "Validation":
        return replace(self, warnings=in_order(warnings + self.warnings))

    def to_json(self) -> Json:
        return {
            "valid": self.valid,
            "points": self.points,
            "errors": [fault.to_json() for fault in self.errors],
            "warnings": [fault.to_json() for fault in self.warnings],
            **({} if self.inherited is None else {"inherited": self.inherited}),
        }


def _concluded(spot: Spot, points: Json, document: Json) -> Validation:
    warnings = [*spot.document.warnings, *spot.findings.warnings]
    return Validation(in_order(spot.findings.errors), in_order(warnings), points, document)


def validate_scenario(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    """The document holds a scenario, or the id of one. `ruleset` takes the place of its own."""
    spot = Findings().at(document)
    check = _check_scenario(_followed(spot, catalogue), catalogue, ruleset, {})
    if check is None:
        return _concluded(spot, {}, {})
    pinned = check.scenario.get("ruleset")
    if check.ruleset:
        rules = check.ruleset.document
        pinned = rules["id"] if isinstance(pinned, str) and not ruleset else rules
    return _concluded(spot, check.points(), {**check.scenario, "ruleset": pinned})


def validate_force(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    """By itself, or as it would be if it were brought to the `scenario` that it names."""
    spot = Findings().at(document)
    force = spot.load(_FORCE)
    if (spot / "scenario").document.data is not None:
        points = _check_as_side(force, spot, catalogue, ruleset)
        return _concluded(spot, points or _no_points(force), force)
    if (spot / "side").document.data is not None:
        (spot / "scenario").error("missing_field", "A 'side' needs the 'scenario' that it is of.")
    rules = _ruleset_for({"ruleset": "standard", **force}, spot, catalogue, ruleset)
    if rules is None:
        return _concluded(spot, _no_points(force), force)
    muster = check_force(force, spot, None, None, rules)
    check_unique_ids(muster.recruits)
    return _concluded(spot, muster.points, force)


def _check_as_side(
    force: Json, spot: Spot, catalogue: Catalogue, ruleset: Document | None
) -> Json | None:
    """Its points, if it gets as far as being counted."""
    at, named = spot / "scenario", (spot / "side").document.data
    if at.is_malformed() or (spot / "side").is_malformed():
        return None
    aside = Findings()  # so that a fault of the force does not keep the scenario from resolving
    scenario = resolve(aside.at(at.document), catalogue, ruleset, {})
    spot.findings.errors += aside.errors
    if scenario is None:
        return None
    role = force.get("role") or role_of_first(force, scenario["ruleset"])
    side = find_side(scenario, None if named is None else normal_id(named), role, spot / "side")
    brought = {side["id"]: (force, spot)} if side else {}
    check = _check_scenario(_followed(at, catalogue), catalogue, ruleset, brought)
    return check.points().get(side["id"]) if check and side else None


def _no_points(force: Json) -> Json:
    return {"total": 0, "limit": force.get("points"), "items": []}


def validate_ruleset(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    spot = Findings().at(document)
    inherited: list[str] = []
    if isinstance(document.data, str):
        rules = resolve_ruleset(document.data, spot, catalogue)
    else:
        rules, inherited = check_ruleset(spot, catalogue)
    return replace(_concluded(spot, {}, rules or {}), inherited=inherited)


def validate_position(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    """Only its shape: the rest is checked when a scenario starts from it."""
    spot = Findings().at(document)
    return _concluded(spot, {}, spot.load(_POSITION))


def validate_record(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    """Whether it can be ruled on, not whether its orders are legal. The validation's document has
    the resolved scenario, with the players' own forces in it."""
    spot = Findings().at(document)
    record = spot.load(_RECORD)
    brought = {side: (force, at) for side, force, at in entries(record, "forces", spot)}
    if "scenario" in record:
        record["scenario"] = resolve(spot / "scenario", catalogue, ruleset, brought)
    check_seats(record, spot)
    record.pop("forces", None)
    return _concluded(spot, {}, record)


def validate_riot(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    spot = Findings().at(document)
    return _concluded(spot, {}, check_riot(spot, catalogue, ruleset))


def check_seats(request: Json, spot: Spot) -> None:
    """That its `bots` are for sides of its resolved `scenario`."""
    if request.get("scenario"):
        sides = [side["id"] for side in request["scenario"]["sides"]]
        for key in ("bots", "doctrines"):
            for side, _, at in entries(request, key, spot):
                at.known("side", side, sides)


Validator = Callable[[Document, Catalogue, Document | None], Validation]
KINDS: dict[str, tuple[type[Schema], Validator]] = {
    "scenario": (ScenarioSchema, validate_scenario),
    "record": (RecordSchema, validate_record),
    "force": (ForceSchema, validate_force),
    "ruleset": (RulesetSchema, validate_ruleset),
    "position": (PositionSchema, validate_position),
    "riot": (RiotSchema, validate_riot),
}


def kind_of(document: Document) -> str:
    """The kind of document whose fields it has most of."""
    keys = set(document.data) if isinstance(document.data, dict) else set()
    return max(KINDS, key=lambda kind: len(keys & KINDS[kind][0]().fields.keys()))


def check_kind(document: Document, wanted: str) -> None:
    """Of one that is invalid. If it is plainly another kind, that is the one fault to tell."""
    kind = kind_of(document)
    if isinstance(document.data, dict) and kind != wanted:
        alien = document.data.keys() - KINDS[wanted][0]().fields.keys()
        if len(alien & KINDS[kind][0]().fields.keys()) > 1:
            message = f"This looks like a {kind}, and a {wanted} is needed here."
            raise InvalidDocument([document.fault("wrong_kind", message)])


def validate_any(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Validation:
    return KINDS[kind_of(document)][1](document, catalogue, ruleset)


def resolve_scenario(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Json:
    """From a scenario or its id. Raises InvalidDocument."""
    spot = Findings().at(document)
    resolved = resolve(spot, catalogue, ruleset, {})
    if spot.findings.errors:
        check_kind(document, "scenario")
    spot.findings.raise_errors()
    assert resolved is not None
    return resolved


def resolve(
    spot: Spot, catalogue: Catalogue, ruleset: Document | None, brought: Brought
) -> Json | None:
    """The scenario at a spot, resolved; or None, and its faults noted."""
    followed = _followed(spot, catalogue)
    key = followed and _identity(followed.document, catalogue, ruleset, brought)
    text = _resolved.get(key or "")
    if text is None:
        check = _check_scenario(followed, catalogue, ruleset, brought)
        if check is None or check.resolved is None:
            return None
        text = json.dumps(check.resolved)
        if len(_resolved) >= _RESOLVED_MOST:
            _resolved.clear()
        if key:
            _resolved[key] = text
    resolved: Json = json.loads(text)
    return resolved


def playable(resolved: Json) -> Scenario:
    """The engine's form of a resolved scenario."""
    return _playable(json.dumps(resolved))


@lru_cache(maxsize=8)
def _playable(text: str) -> Scenario:
    return Scenario(json.loads(text))


def _followed(spot: Spot, catalogue: Catalogue) -> Spot | None:
    """The spot itself, unless it holds an id: then what that stands for."""
    if not isinstance(spot.document.data, str | int):
        return spot
    entry = look_up("scenario", normal_id(spot.document.data)[:80], spot, catalogue)
    if entry is None:
        return None
    return spot.findings.at(spot.document.referring_to({**entry.document, "id": entry.reference}))


def _identity(
    document: Document, catalogue: Catalogue, ruleset: Document | None, brought: Brought
) -> str | None:
    """Everything that resolving depends on. An id alone will not do: it may be another user's."""
    root = ruleset.data if ruleset else document.child("ruleset").data or "standard"
    for _ in range(limits.NESTING):
        root = root.get("extends") if isinstance(root, Mapping) else root
    entry = catalogue.find("ruleset", normal_id(root)) if isinstance(root, str) else None
    rules = [ruleset and ruleset.data, entry and [entry.reference, entry.document]]
    try:
        return json.dumps([document.data, rules, {side: each[0] for side, each in brought.items()}])
    except (TypeError, ValueError):  # a program gave something that is not plain data
        return None


def _check_scenario(
    spot: Spot | None, catalogue: Catalogue, ruleset: Document | None, brought: Brought
) -> ScenarioCheck | None:
    if spot is None:
        return None
    scenario = spot.load(_SCENARIO)
    return ScenarioCheck(scenario, spot, _ruleset_for(scenario, spot, catalogue, ruleset), brought)


def _ruleset_for(
    owner: Json, spot: Spot, catalogue: Catalogue, swap: Document | None
) -> Json | None:
    if swap is not None:
        return resolve_ruleset(swap.data, spot.findings.at(swap), catalogue)
    return resolve_ruleset(owner.get("ruleset"), spot / "ruleset", catalogue)
