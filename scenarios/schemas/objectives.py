"""Objectives (rule 10.5)."""

from marshmallow import Schema

from riotact.scenarios import limits
from riotact.scenarios.schemas.fields import Choice, Id, Strict, Whole, ids


def _vp(required: bool = True) -> Whole:
    return Whole(-10_000, 10_000, required=required)


class _Objective(Strict):
    side = Id(required=True)
    kind = Id(required=True)


class _Against(Strict):
    of = ids(limits.SIDES, metadata={"description": "The sides that count; all others, if absent."})


class _ByType(Strict):
    units = ids(metadata={"description": "The unit types that count; all, if absent."})


class _InZone(_Objective, _ByType):
    zone = Id(required=True)
    vp = _vp()


class EliminateObjectiveSchema(_Objective, _Against, _ByType):
    vp = _vp(required=False)


class HoldObjectiveSchema(_InZone):
    when = Choice(["end", "each_turn"])


class ClearObjectiveSchema(HoldObjectiveSchema, _Against):
    pass


class EnterObjectiveSchema(_InZone):
    pass


class DenyObjectiveSchema(_InZone, _Against):
    pass


class ExitObjectiveSchema(_Objective, _ByType):
    vp = _vp()


class ProtectObjectiveSchema(_Objective):
    unit = Id(required=True)
    vp = _vp()


class DestroyObjectiveSchema(ProtectObjectiveSchema):
    pass


class CasualtiesObjectiveSchema(_Objective, _Against):
    vp = _vp()


class ShareObjectiveSchema(_Objective, _Against):
    percent = Whole(-1_000, 1_000, required=True)


OBJECTIVE_SCHEMAS: dict[str, type[Schema]] = {
    "eliminate": EliminateObjectiveSchema,
    "hold": HoldObjectiveSchema,
    "clear": ClearObjectiveSchema,
    "enter": EnterObjectiveSchema,
    "deny": DenyObjectiveSchema,
    "exit": ExitObjectiveSchema,
    "protect": ProtectObjectiveSchema,
    "destroy": DestroyObjectiveSchema,
    "casualties": CasualtiesObjectiveSchema,
    "share": ShareObjectiveSchema,
}
