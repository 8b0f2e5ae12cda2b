"""The exact odds of a riot under each of the authorities' choices. It loads NumPy."""

from riotact.data.riots import MOST_CHOICES, RiotChoice, RiotRecord
from riotact.engine.plain import counted
from riotact.engine.riot.situation import response_in, situation_of
from riotact.lab.results import ComparedChoice, RiotComparison
from riotact.lab.riot_odds import odds_of
from riotact.scenarios.checks.riot import endlessness


def compare(riot: RiotRecord) -> RiotComparison:
    """Compare a resolved riot's choices. One under which it would never end says why."""
    compared: list[ComparedChoice] = []
    for choice in riot.get("choices") or _usual_choices(riot):
        changed: RiotRecord = {**riot, **response_in(choice)}
        fault = endlessness(situation_of(changed))
        compared.append(
            {
                "name": choice["name"],
                "guards": changed["guards"],
                "mounted": changed["mounted"],
                "ordered_to_disperse": changed["ordered_to_disperse"],
                "attacked": changed["attacked"],
                "odds": None if fault else odds_of(changed),
            }
        )
        if fault:
            compared[-1]["reason"] = fault[1]
    return {"name": riot.get("name"), "choices": compared}


def _usual_choices(riot: RiotRecord) -> list[RiotChoice]:
    """The riot as it stands, and then each single change that the tables know of."""
    changes: list[RiotChoice] = [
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
    differing = [change for change in changes if {**riot, **response_in(change)} != riot]
    return [{"name": "As it stands"}, *differing[: MOST_CHOICES - 1]]
