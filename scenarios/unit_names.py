"""Finding a unit type or an item of equipment by the name on its counter."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from riotact.data.rulesets import Goods
from riotact.engine.budget import spend


class UnitNames:
    """Looks up the ids of a ruleset's unit types, or of its equipment, as people write them."""

    def __init__(self, goods: Mapping[str, Goods]) -> None:
        self._goods = goods

    def meant_by(self, written: str) -> list[str]:
        """The ids that it may mean: `Police-Riot`, `Riot Squad` and `riot squads` are one."""
        if written in self._goods:
            return [written]
        by_id, by_name = self._indexes
        forms = dict.fromkeys(
            [_bare(written), _bare(written).removesuffix("s"), f"{_bare(written)}s"]
        )
        found = (index.get(form) for form in forms for index in (by_id, by_name))
        return next(filter(None, found), [])

    @cached_property
    def _indexes(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        spend(4 * len(self._goods))
        by_id, by_name = defaultdict(list), defaultdict(list)
        for name, item in self._goods.items():
            by_id[_bare(name)].append(name)
            by_name[_bare(item["name"])].append(name)
        return by_id, by_name


def _bare(name: str) -> str:
    """Its words, however they are joined."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['\u2019.]", "", name.casefold())))
