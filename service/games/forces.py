"""The forces that players bring to a live game, unseen by each other."""

from random import SystemRandom
from typing import cast

from riotact.data.scenarios import ForceData, ResolvedScenario
from riotact.engine.model.game import Scenario
from riotact.engine.snapshot import starting_position
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.brought_forces import as_fielded
from riotact.scenarios.checks.scenario import Brought
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import with_distinct_ids
from riotact.scenarios.hiding import are_published, hidden_squares, hide_afresh
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve
from riotact.scenarios.schemas.force import ForceSchema
from riotact.service.store.game import Seat

_FORCE = ForceSchema()


def check_setups_apart(scenario: Scenario, context: ValidationContext) -> None:
    """Refuse shared set-up areas: a force refused because of another would give that one away."""
    lurking = [unit for unit in starting_position(scenario).units if unit.hidden]
    for side in scenario.sides:
        others = [other for other in scenario.sides if other is not side]
        taken = {square for other in others for square in other.setup}
        taken |= {counter.start for other in others for counter in other.counters}
        taken |= {unit.at for unit in lurking if unit.side != side.index}
        if not side.setup or taken.intersection(side.setup):
            message = f"Players can bring forces only if {side.id} has a set-up area to itself."
            context.error("shared_setup", message)


def checked_force(
    scenario: Scenario, seats: list[Seat], side: str, document: Document
) -> ForceData:
    """Validate a side's force, with no fault that tells of another's. Raises InvalidDocument."""
    context = Findings().at(document)
    force = context.load(_FORCE)
    force.pop("ruleset", None)
    _resolve(scenario, context, {side: (force, context)})
    context.findings.raise_errors()
    with_forces(scenario, seats, {side: cast(ForceData, force)})  # together they may be too many
    return cast(ForceData, force)


def with_forces(
    scenario: Scenario, seats: list[Seat], newest: dict[str, ForceData] | None = None
) -> ResolvedScenario:
    """The resolved scenario, with the forces that `checked_force` has passed."""
    context = Findings().at(Document(None))
    forces = {seat.side: seat.force for seat in seats if seat.force} | (newest or {})
    brought = {
        side: (as_fielded(force), context) for side, force in with_distinct_ids(forces).items()
    }
    resolved = _resolve(scenario, context, brought)
    context.findings.raise_errors()
    assert resolved is not None
    return resolved


def fielded(scenario: Scenario, seats: list[Seat]) -> ResolvedScenario:
    """As play begins. No force, brought or kept, hides where the library says."""
    resolved = with_forces(scenario, seats)
    squares = hidden_squares(resolved)
    secret = {side: own for side, own in squares.items() if not are_published(side, own)}
    return hide_afresh(resolved, SystemRandom(), secret)


def _resolve(
    scenario: Scenario, context: ValidationContext, brought: Brought
) -> ResolvedScenario | None:
    elsewhere = context.findings.at(context.document.referring_to(scenario.document))
    return resolve(elsewhere, LIBRARY, None, brought)
