"""A small street, and the entries of a game on it."""

import riotact

SCENARIO = {
    "name": "High Street",
    "type": "riot",
    "ruleset": "standard@2",
    "turns": 3,
    "map": {"rows": ["........", "........", "........"]},
    "zones": {"square": ["D2"]},
    "sides": [
        {
            "id": "mob",
            "role": "mob",
            "engagement_level": 1,
            "force": {
                "units": [
                    {"id": "m1", "type": "crowd_trained", "at": "B2"},
                    {"id": "m2", "type": "crowd_trained", "at": "A1"},
                ]
            },
        },
        {
            "id": "police",
            "role": "police",
            "force": {
                "units": [
                    {"id": "p1", "type": "police_riot", "at": "D2"},
                    {"id": "p2", "type": "police_riot", "at": "H3"},
                ]
            },
        },
    ],
    "objectives": [
        {"side": "mob", "kind": "hold", "zone": "square", "vp": 10},
        {"side": "police", "kind": "hold", "zone": "square", "vp": 10},
    ],
}


def entry(kind, unit, rolls=(), **fields):
    side = "mob" if unit.startswith("m") else "police"
    dice = {"rolls": list(rolls)} if rolls else {}
    return {"side": side, "type": kind, "unit": unit, **fields, **dice}


def move(unit, *path):
    return entry("move", unit, path=list(path))


def fire(unit, target, *rolls):
    return entry("fire", unit, rolls, target=target)


def check(unit, **facts):
    return entry("check", unit, **facts)


def turn(number, side, *rolls):
    return {
        "side": side,
        "type": "turn",
        "turn": number,
        **({"rolls": list(rolls)} if rolls else {}),
    }


def end(side, *rolls):
    return {"side": side, "type": "end_turn", **({"rolls": list(rolls)} if rolls else {})}


def passes(number, side="mob"):
    """Both sides do nothing, from that player-turn to the end of the game."""
    turns = [(n, each) for n in range(1, SCENARIO["turns"] + 1) for each in ("mob", "police")]
    return [
        it for n, each in turns[turns.index((number, side)) :] for it in (turn(n, each), end(each))
    ]


def sheet(*entries, **fields):
    return {"scenario": SCENARIO, "on_illegal": "as_played", "orders": list(entries), **fields}


def rule(*entries, **fields):
    return riotact.adjudicate(sheet(*entries, **fields))


def unit_in(ruling, name):
    return next(unit for unit in ruling["state"]["units"] if unit["id"] == name)
