"""A ruleset's values for the special and optional rules (sections 11 and 12)."""

from riotact.scenarios.schemas.fields import Id, Strict, Whole, factor, ids, modifier


class BarricadesSchema(Strict):
    terrain = ids(required=True)
    cost = factor()
    cover = modifier()
    shock = modifier()
    clear = factor()


class SteadyingSchema(Strict):
    morale = modifier()


class ArmSchema(Strict):
    weapon = Id(required=True)
    fire = factor(least=1)
    range = factor(least=1)
    short_range = Whole(1, 99)


class MolotovsSchema(ArmSchema):
    ignites = factor()
    goes_out = factor()


class NightSchema(Strict):
    sight = factor(least=1)
    fire = modifier()


class WaterCannonSchema(Strict):
    level = factor()
    range = factor(least=1, most=30)
    morale = modifier()


class ActiveDenialSchema(WaterCannonSchema):
    injures = factor()


class AmbushSchema(Strict):
    fire = modifier()
    shock = modifier()


class MountedPoliceSchema(Strict):
    charge = modifier()


class HelicoptersSchema(Strict):
    search = factor(most=30)


class CrowdBarriersSchema(Strict):
    cost = factor()
    pull_down = factor()
    pull_down_manned = factor()


class DisintegrationStageSchema(Strict):
    lost = factor(least=1, most=100)
    morale = modifier()
    breaks_up = Whole(1, 6)
