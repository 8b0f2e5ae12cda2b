"""The exact odds of a riot under each of the authorities' choices. It loads NumPy."""

from riotact.engine.plain import Json, counted
from riotact.engine.riot.situation import MEASURES, situation_of
from riotact.lab.riot_odds import odds_of
from riotact.scenarios.checks.riot import endlessness
from riotact.scenarios.schemas.riot import MOST_CHOICES


def compare(riot: Json) -> Json:
    """Of a resolved riot. A choice under which it would never end has no odds, and says why."""
    compared = []
    for choice in riot.get("choices") or _usual_choices(riot):
        measures = {key: choice.get(key, riot[key]) for key in MEASURES}
        changed = {**riot, **measures}
        fault = endlessness(situation_of(changed))
        outcome = {"odds": None, "reason": fault[1]} if fault else {"odds": odds_of(changed)}
        compared.append({"name": choice["name"], **measures, **outcome})
    return {"name": riot.get("name"), "choices": compared}


def _usual_choices(riot: Json) -> list[Json]:
    """The riot as it stands, and then each single change that the tables know of."""
    changes: list[Json] = [
        {"name": "Do nothing", "ordered_to_disperse": False, "attacked": False},
        {"name": "Order to disperse", "ordered_to_disperse": True, "attacked": False},
        {"name": "Attack", "attacked": True},
        {"name": "Horses or vehicles", "mounted": True},
    ]
    ratios = {
        int(people)
        for stage in ("crowd_stage", "riot_stage")
        for people in riot["tables"][stage]["guards"]
    }
    enough = sorted({-(-riot["crowd"] // people) for people in ratios})
    more = [guards for guards in enough if guards > riot["guards"]]
    changes += [{"name": counted(guards, "guard"), "guards": guards} for guards in more]
    if more and not riot["mounted"]:
        name = f"{counted(more[-1], 'guard')}, horses"
        changes.append({"name": name, "guards": more[-1], "mounted": True})
    differing = [
        change
        for change in changes
        if any(change.get(key, riot[key]) != riot[key] for key in MEASURES)
    ]
    return [{"name": "As it stands"}, *differing][:MOST_CHOICES]
