"""The special rules in play, filed under each place at which they step in."""

from librt.vecs import vec

from riotact.engine.special.base import SpecialRule


class Hooks:
    """Each is named for a method of `SpecialRule`, so the core asks only those that have a say."""

    def __init__(self, rules: list[SpecialRule]) -> None:
        self.elevates = _overriding(rules, "elevates")
        self.entry_cost = _overriding(rules, "entry_cost")
        self.forbids_aim = _overriding(rules, "forbids_aim")
        self.forbids_fire = _overriding(rules, "forbids_fire")
        self.modify_fire = _overriding(rules, "modify_fire")
        self.modify_morale = _overriding(rules, "modify_morale")
        self.modify_shock = _overriding(rules, "modify_shock")
        self.downgrades = _overriding(rules, "downgrades")
        self.after_move = _overriding(rules, "after_move")
        self.after_elimination = _overriding(rules, "after_elimination")
        self.after_player_turn = _overriding(rules, "after_player_turn")
        self.check_phase = _overriding(rules, "check_phase")


def _overriding(rules: list[SpecialRule], hook: str) -> vec[SpecialRule]:
    idle = getattr(SpecialRule, hook)
    return vec[SpecialRule]([rule for rule in rules if getattr(type(rule), hook) is not idle])
