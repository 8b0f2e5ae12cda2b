"""Finding a player whose results are split between two spellings of a name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from riotact.engine.budget import spend
from riotact.tournaments.namesakes import letters
from riotact.tournaments.standings import Result

_SHORTEST, _LONGEST = 3, 40
_MOST_COMPARED = 4


def misspelt(results: Sequence[Result]) -> Iterator[tuple[str, str]]:
    """Each name that is a letter away from an earlier one, with that one. Two who have met, or
    who play in the same round, are two people."""
    places: dict[str, set[tuple[str, int]]] = defaultdict(set)
    for index, result in enumerate(results):
        for name in filter(None, (result.first, result.second)):
            places[name].add(("round", result.round) if result.round else ("match", index))
    by_form: dict[str, list[str]] = defaultdict(list)
    for name, own in places.items():
        forms = _forms(letters(name))
        near = dict.fromkeys(it for form in forms for it in by_form[form][:_MOST_COMPARED])
        spend(len(forms) + len(near) * (10 + len(own) // 10))
        apart = (it for it in near if own.isdisjoint(places[it]) and letters(it) != letters(name))
        if alike := next(apart, None):
            yield name, alike
        for form in forms:
            by_form[form].append(name)


def _forms(name: str) -> list[str]:
    """Names share a form if a letter is added, changed or moved. Numbers are meant to differ."""
    if not name.isalpha() or len(name) > _LONGEST:
        return []
    shortened = (name[:at] + name[at + 1 :] for at in range(len(name)))
    return [name, *dict.fromkeys(shortened)] if len(name) >= _SHORTEST else [name]
