"""The costliest documents that the limits allow, for `limits.py`."""

import io
import json
import random
import zipfile
from collections.abc import Sequence

from riotact.data import limits
from riotact.engine.model.squares import square_name
from riotact.engine.plain import Json

WIDTH, HEIGHT = limits.MAP_COLUMNS, limits.MAP_ROWS
SQUARES = [square_name(column, row) for row in range(HEIGHT) for column in range(WIDTH)]
EVERYWHERE = f"A1:{SQUARES[-1]}"
ROOM = limits.DOCUMENT_BYTES - 1_000
NO_LIMITS: Json = {"extends": "standard", "composition": []}
RIOT: Json = {"cause": "persecution", "crowd": 10_000, "clusters": 200, "distance": 2_000}


def scenario(mob: Sequence[Json] = (), police: Sequence[Json] = (), **more: object) -> Json:
    """On the largest map."""
    forces = {
        "mob": mob or [{"id": "m0", "type": "crowd_trained", "at": "A1"}],
        "police": police or [{"id": "p0", "type": "police_riot", "at": SQUARES[-1]}],
    }
    sides = [
        {"id": role, "role": role, "setup": [EVERYWHERE], "force": {"units": list(units)}}
        | {"engagement_level": 4}
        for role, units in forces.items()
    ]
    rows = ["." * WIDTH] * HEIGHT
    return {"name": "Costly", "turns": limits.TURNS, "map": {"rows": rows}, "sides": sides, **more}


def fights(count: int, each: int = 1, **more: object) -> Json:
    """Stacks of `each` units, face to face."""
    places = [(2 * (n % 50), 4 * (n // 50)) for n in range(count) for _ in range(each)]
    mob, police = (
        [
            {"id": f"{kind[0]}{n}", "type": kind, "at": square_name(column, row + shift)}
            for n, (column, row) in enumerate(places)
        ]
        for shift, kind in enumerate(("crowd_trained", "police_riot"))
    )
    return scenario(mob, police, **more)


def charges(fighting: Json) -> list[Json]:
    mob, police = (side["force"]["units"] for side in fighting["sides"])
    return [
        {"side": "mob", "type": "move", "unit": unit["id"], "to": enemy["at"]}
        for unit, enemy in zip(mob, police, strict=True)
    ]


def on_small_map(document: Json) -> Json:
    sides = [{**side, "setup": ["A1"]} for side in document["sides"]]
    return {**document, "sides": sides, "map": {"rows": ["." * 50] * 4}}


def markers(count: int, kinds: Sequence[str] = ("gas", "barricade")) -> list[Json]:
    return [{"type": kind, "at": at} for kind in kinds for at in SQUARES[-10_100:-100]][:count]


def giant() -> Json:
    """The most units and markers, with hidden ones and the longest moves."""
    ruleset = NO_LIMITS | {"units": {"crowd_trained": {"movement": limits.MOVEMENT, "range": 200}}}
    document = fights(500, markers=markers(20_000), ruleset=ruleset, options=["hidden_setup"])
    document["sides"][1]["force"]["units"][-1]["hidden"] = True
    return document


def mosaic(symbols: str = ".,t#=~", **more: object) -> Json:
    """No two neighbours need be alike, so it is the most to draw."""
    draw = random.Random(1)
    squares = "." + "".join(draw.choices(symbols, k=len(SQUARES) - 2)) + "."
    rows = [squares[start : start + WIDTH] for start in range(0, len(squares), WIDTH)]
    return scenario(map={"rows": rows}, **more)


def zones(area: Sequence[str] = (EVERYWHERE,)) -> Json:
    return {f"z{n}": list(area) for n in range(limits.ZONES)}


def misspelt() -> Json:
    ids = [f"{'ab' * 29}{n:04}" for n in range(limits.UNITS - 1)]
    units = [{"id": name, "type": "crowd_trained"} for name in ids]
    return scenario(units, start={"units": [{"id": f"{name[1:]}x"} for name in ids]})


def many_ways() -> Json:
    """Each unit type has exits of its own, so no walk to a zone serves two."""
    kind = {"name": "x", "role": "mob", "size": "group", "points": 1, "losses": 1, "shock": 1}
    kind |= {"vp": 1, "fire": 0, "morale": 1, "movement": 1, "stacking": 0}
    names = [f"t{n}" for n in range(170)]
    exits = [
        {"squares": [EVERYWHERE], "units": [name for n, name in enumerate(names) if n >> bit & 1]}
        for bit in range(8)
    ]
    return scenario(
        [{"type": name, "count": 5} for name in names],
        ruleset=NO_LIMITS | {"units": dict.fromkeys(names, kind)},
        exits=exits,
        zones=zones(["B2"]),
        objectives=[{"side": "mob", "kind": "hold", "zone": zone, "vp": 1} for zone in zones()],
    )


def campaign() -> Json:
    """The most objectives, each of which looks at every unit."""
    goals = [{"side": "mob", "kind": "enter", "zone": "z0", "vp": 1}] * limits.OBJECTIVES
    days = [{"name": "Day", "turns": 10, "objectives": goals}] * limits.DAYS
    return fights(100, days=days, turns=None, zones={"z0": ["A1"]}, objectives=goals)


def lineage() -> Json:
    """The most inheritance, of the most units in packages."""
    package = {"name": "x", "role": "mob", "units": [{"type": "crowd_trained"}] * limits.UNITS}
    ruleset = NO_LIMITS | {"packages": {f"p{n}": package for n in range(5)}}
    for _ in range(limits.NESTING - 7):
        ruleset = {"extends": ruleset}
    return ruleset


def costly_scenarios() -> dict[str, Json]:
    late = {"type": "crowd_trained", "count": 999, "arrives": {"turn": 2, "squares": [EVERYWHERE]}}
    weightless = NO_LIMITS | {"units": {"crowd_trained": {"stacking": 0}}}
    heap = [{"id": f"m{n}", "type": "crowd_trained", "at": "A1"} for n in range(999)]
    hiding = [{"type": "crowd_trained", "count": 999, "hidden": True}]
    return {
        "misspelt references": misspelt(),
        "the most units and markers": giant(),
        "the most ways to walk": many_ways(),
        "the most objectives": campaign(),
        "the most rectangles": scenario(zones=zones(SQUARES[:2_000])),
        "arrivals anywhere": scenario([late]),
        "one heap of units": scenario(heap, ruleset=weightless, start={"units": heap}),
        "hidden units alike": scenario(hiding, options=["hidden_setup"]),
        "faulty markers": scenario(markers=[{"type": "gaz", "at": "A999", "side": "x"}] * 20_000),
        "deep inheritance": scenario(ruleset=lineage()),
    }


def costly_texts() -> dict[str, bytes]:
    """For any route that takes a document. Each is as large as may be."""
    fields = {f"f{n}": 1 for n in range(ROOM // 14)}
    wide = "a: &a {" + ", ".join(f"k{n}: 1" for n in range(300)) + "}\nsides: [" + "*a, " * 300
    return {
        "the most YAML values": b"- 1\n" * (ROOM // 5),
        "the most JSON values": b'{"name":[' + b"[]," * (ROOM // 11) + b"[]]}",
        "unknown fields": json.dumps(fields).encode(),
        "YAML merges": b"<<: [" + b"".join(b"{k%d: 1}," % n for n in range(30_000)) + b"]",
        "YAML aliases": wide.encode() + b"]",
        "blank lines": b"\n" * ROOM + b"\x01",
        "escapes": b'{"name": "' + b"\\n" * (ROOM // 2) + b'"}',
        "accents": ('{"id": "' + "\u0301\u0316" * (ROOM // 4) + '"}').encode(),
    }


def record(document: Json, orders: Sequence[Json], **more: object) -> Json:
    return {"scenario": document, "dice": {"seed": "1"}, "orders": list(orders), **more}


def passes(turns: int) -> list[Json]:
    return [{"side": side, "type": "end_turn"} for side in ("mob", "police")] * turns


def standing(count: int) -> list[Json]:
    return [{"side": "mob", "type": "standing", "on_gas": "stay"}] * count


def results(count: int, entrants: int) -> bytes:
    rows = (f"a{n % entrants},b{n * 7 % entrants},1-0\n" for n in range(count))
    return f"first,second,score\n{''.join(rows)}".encode()


def saved_game(game: bytes, like: bytes) -> bytes:
    """A VASSAL file like another, with more commands after its own."""
    with (
        zipfile.ZipFile(io.BytesIO(like)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        new.writestr("moduledata", old.read("moduledata"))
        new.writestr("savedGame", old.read("savedGame") + b"\x1b" + game)
    return file.getvalue()
