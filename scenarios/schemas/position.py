"""Positions: a ruling's `state`, and a scenario's `start`."""

from typing import ClassVar

from riotact.data.positions import (
    MarkerData,
    PositionData,
    SideStateData,
    StandingData,
    UnitStateData,
)
from riotact.engine.special.catalogue import SIDE_FIELDS, UNIT_FIELDS
from riotact.scenarios.schemas.declared import state_fields
from riotact.scenarios.schemas.typed import Typed, input_schema


class StandingSchema(Typed):
    shape = StandingData


class UnitStateSchema(Typed):
    shape = UnitStateData
    insert_before: ClassVar = {"aboard": state_fields(UNIT_FIELDS)}


class SideStateSchema(Typed):
    shape = SideStateData
    insert_before: ClassVar = {"conceded": state_fields(SIDE_FIELDS)}


MarkerSchema = input_schema(MarkerData)


class PositionSchema(Typed):
    shape = PositionData
