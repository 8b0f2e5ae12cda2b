"""The costliest requests that we can build for each route, for `limits.py`.

A source of cases is a generator, which stores what it needs as it goes. `case` names each request
by its route's `operationId`, and says which statuses show that it did its work or was refused it.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import costly_documents as costly
from serving import Client, Server

from riotact.data import limits
from riotact.engine.plain import Json
from riotact.places.unpacking import FILE_BYTES
from riotact.scenarios.catalogue import LIBRARY

DONE, REFUSED = (200, 201, 202), (413,)
EITHER = (*DONE, *REFUSED)
FAULTY = (400, 413, 422)
NO_KEY = ""


@dataclass(frozen=True)
class Case:
    operation: str
    name: str
    path: str
    secret: str
    body: object = None
    statuses: Sequence[int] = EITHER
    method: str = ""
    bounded: bool = True  # False for thorough odds, which need only end


class Stock:
    """Stores what the cases need."""

    def __init__(self, server: Server) -> None:
        self.server, self.key = server, server.key

    def call(self, path: str, body: object = None, secret: str = "", method: str = "") -> Json:
        found: Json = Client(self.server.address).call(path, secret or self.key, body, method)
        return found

    def game(self, scenario: Json | str, **more: object) -> tuple[str, str, str]:
        """Its route, and the tokens of the Mob and the Police."""
        game = self.call("/games", {"scenario": scenario, **more})
        return f"/games/{game['id']}", game["tokens"]["mob"], game["tokens"]["police"]

    def file(self, path: str, secret: str) -> bytes:
        return Client(self.server.address).fetch(path, secret)[1]


Source = Callable[[Stock], Iterator[Case]]


def validation(stock: Stock) -> Iterator[Case]:
    for name, text in costly.costly_texts().items():
        yield Case("validate_scenario", name, "/scenarios/validate", NO_KEY, text, (200, *FAULTY))
        yield Case("create_scenario", name, "/scenarios", stock.key, text, FAULTY)
    for name, scenario in costly.costly_scenarios().items():
        statuses = DONE if name == "misspelt references" else EITHER
        yield Case("validate_scenario", name, "/scenarios/validate", NO_KEY, scenario, statuses)
        yield Case(
            "create_game", name, "/games", stock.key, {"scenario": scenario}, (201, 413, 422)
        )
    crowded = costly.fights(limits.UNITS // 2)
    yield Case("validate_scenario", "the most units", "/scenarios/validate", NO_KEY, crowded, DONE)
    forces: dict[str, object] = {
        "the most rows": b"type\n" + b"x\n" * (costly.ROOM // 2),
        "the most cells": b"type\n" + (b"," * 100_000 + b"\n") * 40,
        "long blanks": b"type,equipment\n" + (b"x,a" + b" " * 100_000 + b"b\n") * 40,
        "the most YAML values": costly.costly_texts()["the most YAML values"],
        "a costly scenario": {"scenario": costly.many_ways(), "side": "police", "package": "x"},
    }
    for name, force in forces.items():
        yield Case("validate_force", name, "/forces/validate", NO_KEY, force, (200, *FAULTY))
    crowd = {"force": {"units": [{"type": "crowd_trained", "count": limits.UNITS}]}}
    for own in (False, True):
        name, asked = (
            f"the most units, own: {own}",
            {"scenario": crowded, "side": "mob", "own": own},
        )
        yield Case("get_force_terms", name, f"/forces/terms/mob?own={own}", NO_KEY, crowded)
        yield Case("check_force_draft", name, "/forces/check", NO_KEY, asked | crowd)
    table = "id,fire\n" + "".join(f"u{n},x\n" for n in range(300_000))
    rulesets = {
        "deep inheritance": costly.lineage(),
        "the longest table": {"extends": "standard", "units_csv": table},
    }
    for name, ruleset in rulesets.items():
        yield Case("validate_ruleset", name, "/rulesets/validate", NO_KEY, ruleset)
    yield Case("create_ruleset", "deep inheritance", "/rulesets", stock.key, costly.lineage())
    yield Case("redeem_code", "unknown fields", "/sign-in", NO_KEY, b"a: 1\n" * 800_000, FAULTY)


def documents(stock: Stock) -> Iterator[Case]:
    key, package = stock.key, {"name": "x", "role": "mob", "units": [{"type": "agitator"}] * 1_000}
    ruleset = costly.NO_LIMITS | {"packages": {f"p{n}": package for n in range(20)}}
    stored = stock.call("/rulesets", ruleset)["id"]
    yield Case("revise_ruleset", "packages", f"/rulesets/{stored}", key, ruleset, DONE, "PUT")
    yield Case("get_ruleset", "packages", f"/rulesets/{stored}", key, None, DONE)
    yield Case("list_packages", "packages", f"/packages?ruleset={stored}", key, None, DONE)
    yield Case("get_package", "packages", f"/packages/p1?ruleset={stored}", key, None, DONE)
    yield Case("list_scenarios", "the library", "/scenarios", NO_KEY, None, DONE)
    yield Case("list_rules", "the rulebook", "/rules", NO_KEY, None, DONE)
    yield Case("decode_text", "a code page", "/texts", NO_KEY, "żółć ".encode("cp1250") * 800_000)
    for name, size in ("a long list", 2_000), ("the longest list", 100_000):
        change = {"text": "a:\n" + "- 1\n- 2\n" * size, "after": {"a": [2, 2, 1] * size}}
        yield Case("rewrite_text", name, "/texts/rewrite", NO_KEY, change)
    yield Case("get_ruleset_text", "packages", f"/rulesets/{stored}/text", key, None, DONE)
    yield Case("get_schema", "the largest", "/schemas/record", NO_KEY, None, DONE)
    yield Case("get_scenario", "a long id", f"/scenarios/{'ab' * 1_900}", NO_KEY, None, (404,))
    path = f"/scenarios/{stock.call('/scenarios', costly.scenario())['id']}"
    yield Case("revise_scenario", "giant", path, key, costly.giant(), DONE, "PUT")
    yield Case("get_scenario_text", "giant", f"{path}/text", key, None, DONE)
    yield Case("get_tutorial", "the first time", "/tutorial", NO_KEY, None, DONE)
    yield Case("list_art", "the first time", "/art", NO_KEY, None, DONE)
    cheap = costly.NO_LIMITS | {"units": {"crowd_untrained": {"points": 1}}}
    asked = {"role": "mob", "points": 10_000, "count": 20}
    settings = {
        "cheap units": {"ruleset": cheap},
        "a costly scenario": {"scenario": costly.giant()},
    }
    for name, setting in settings.items():
        yield Case("suggest_forces", name, "/forces/suggest", key, asked | setting)


def pictures(stock: Stock) -> Iterator[Case]:
    key = stock.key
    scenarios = {
        "a mosaic": costly.mosaic(),
        "a forest": costly.mosaic("t"),
        "the most zones": costly.scenario(zones=costly.zones()),
        "scattered zones": costly.scenario(zones=dict.fromkeys("abcde", costly.SQUARES[::7])),
        "giant": costly.giant(),
    }
    for name, scenario in scenarios.items():
        yield Case("preview_scenario_kit", name, "/scenarios/kit", NO_KEY, scenario)
        path = f"/scenarios/{stock.call('/scenarios', scenario)['id']}"
        yield Case("get_scenario_kit", name, f"{path}/kit", key)
        yield Case("get_scenario_picture", name, f"{path}/picture?width=1280", key, None, DONE)
    game, mob, _ = stock.game(costly.mosaic())
    yield Case("get_game_kit", "a mosaic", f"{game}/kit", mob, None, DONE)
    yield Case("get_game_picture", "a mosaic", f"{game}/picture?width=1280", mob, None, DONE)
    largest = max(LIBRARY.ids("scenario"), key=_size)
    path = f"/scenarios/{largest}"
    yield Case("get_scenario_kit", "the library", f"{path}/kit", NO_KEY, None, DONE)
    yield Case("get_scenario_picture", "library", f"{path}/picture?width=1280", NO_KEY, None, DONE)


def _size(name: str) -> int:
    entry = LIBRARY.find("scenario", name)
    return len(json.dumps(entry and entry.document["map"]))


def odds(stock: Stock) -> Iterator[Case]:
    stalemate = {"rounds": 99, "table": {"strengths": [1], "rolls": {"1": ["none"], "6": ["C"]}}}
    endless = costly.NO_LIMITS | {"shock": stalemate}
    scenarios = {
        "25 fights": costly.on_small_map(costly.fights(25)),
        "two against two": costly.on_small_map(costly.fights(1, 2)),
        "endless fights": costly.on_small_map(costly.fights(25, 2, ruleset=endless)),
        "100 fights on the largest map": costly.fights(100),
        "the most objectives": costly.campaign(),
    }
    for name, scenario in scenarios.items():
        asked = {"scenario": scenario, "orders": costly.charges(scenario)}
        yield Case("get_odds", name, "/odds", stock.key, asked)
        if name == "25 fights":
            asked = asked | {"effort": "thorough"}
            yield Case("get_odds", "thorough", "/odds", stock.key, asked, DONE, bounded=False)


def replays(stock: Stock) -> Iterator[Case]:
    lasting = costly.scenario(markers=costly.markers(2_000, ["barricade"]))
    unknown = {"side": "mob", "type": "move", "unit": "ba" * 30, "to": "A2"}
    named = costly.misspelt() | {"start": None}
    small = costly.on_small_map(costly.fights(1))
    records = {
        "markers that stay": costly.record(lasting, costly.passes(limits.TURNS)),
        "fires": costly.record(
            costly.scenario(markers=costly.markers(10_000, ["fire"])), costly.passes(50)
        ),
        "the most orders": costly.record(small, costly.standing(limits.ORDERS)),
        "many orders": costly.record(small, costly.standing(12_000)),
        "unknown units": costly.record(named, [unknown] * 2_000, on_illegal="skip"),
        "the most objectives": costly.record(costly.campaign(), costly.passes(limits.TURNS)),
    }
    for name, record in records.items():
        yield Case("replay_record", name, "/replays", stock.key, record)


def games(stock: Stock) -> Iterator[Case]:
    giant, key = costly.giant(), stock.key
    game, mob, police = stock.game(giant)
    for name, query in {"all": "", "far on": "?type=place&cursor=4000000"}.items():
        yield Case("list_legal_orders", name, f"{game}/legal{query}", mob)
    yield Case("list_legal_orders", "one unit", f"{game}/legal?unit=c300", mob, None, DONE)
    charges = costly.charges(giant)[:499]
    yield Case("get_game_odds", "giant", f"{game}/odds", mob, {"orders": charges[:100]})
    for name, orders in {"long moves": charges, "the most": costly.standing(3_000)}.items():
        yield Case("dry_run_orders", name, f"{game}/dry-run", mob, {"orders": orders})
        yield Case("submit_orders", name, f"{game}/orders", mob, {"orders": orders})
    game, mob, police = stock.game(giant)
    for part in range(3):
        orders = charges[50 * part :][:50]
        yield Case("submit_orders", "50 moves", f"{game}/orders", mob, {"orders": orders}, DONE)
    amendments = {"orders": [{"side": "mob", "type": "amend", "vp": 1, "reason": "x"}] * 1_000}
    yield Case("amend_game", "giant", f"{game}/amendments", key, amendments)
    for secret, order in zip((mob, police), costly.passes(1), strict=True):
        yield Case("submit_orders", "end", f"{game}/orders", secret, {"orders": [order]}, DONE)
    yield Case("get_game", "giant", game, mob, None, DONE)
    yield Case("list_game_events", "giant", f"{game}/events", mob, None, DONE)
    yield Case("get_game_scenario", "giant", f"{game}/scenario", mob, None, DONE)
    yield Case("get_game_replay", "giant", f"{game}/replay", mob)
    yield Case("get_game_frames", "giant", f"{game}/frames?after=0", mob)
    yield Case("get_game_score", "giant", f"{game}/score", mob)
    yield Case("export_game", "a log", f"{game}/export?after=0", mob)
    yield Case("export_game", "a save", f"{game}/export?to=vsav", mob, None, DONE)
    stock.call(f"{game}/orders", {"orders": [{"type": "resign"}]}, mob)
    yield Case("get_game_record", "giant", f"{game}/record", mob, None, DONE)
    yield Case("get_game_replay", "giant, and over", f"{game}/replay", mob)
    stock.call(f"{game}/rematch", {}, mob)
    yield Case("offer_rematch", "giant", f"{game}/rematch", police, {}, DONE)

    game, mob, _ = stock.game(costly.fights(500))
    stock.call(f"{game}/orders", {"orders": costly.charges(costly.fights(500))}, mob)
    yield Case("undo_orders", "one of 500", f"{game}/undo", mob, {"count": 1}, DONE)
    yield Case("get_game_replay", "500 moves", f"{game}/replay", mob)
    yield Case("export_game", "500 moves", f"{game}/export?after=0", mob)

    game, mob, _ = stock.game(costly.on_small_map(costly.fights(25)))
    for _ in range(4):
        stock.call(f"{game}/orders", {"orders": costly.standing(3_000)}, mob)
    yield Case("get_game_replay", "a long turn", f"{game}/replay", mob)
    yield Case("export_game", "a long turn", f"{game}/export?after=10500", mob)

    game, mob, police = stock.game("demonstration", own_forces=True)
    late = {"type": "crowd_trained", "arrives": {"turn": 2, "squares": ["A1"] * 2_000}}
    force = {"units": [late] * 300}
    yield Case("bring_force", "arrivals", f"{game}/force", mob, force, FAULTY, "PUT")
    yield Case("get_seat_terms", "a library side", f"{game}/force/terms", mob, None, DONE)
    yield Case("check_seat_force", "arrivals", f"{game}/force/check", mob, {"force": force})
    stock.call(f"{game}/ready", {}, mob)
    yield Case("declare_ready", "the last", f"{game}/ready", police, {}, DONE)


def vassal(stock: Stock) -> Iterator[Case]:
    game, mob, _ = stock.game("demonstration")
    save = stock.file(f"{game}/export?to=vsav", mob)
    traits = b"mark;a\t" * 15
    piece = b"+/%d/" + traits + b"piece;;;x;x/" + b"v\t" * 15 + b"Map;100;100;0\x1b"
    commands = {
        "the most commands": b"M/x/Map/1/1/null\x1b" * 490_000,
        "the most pieces": b"".join(piece % n for n in range(29_000)),
        "the most fields": b"D/" + b"/" * 45_000_000,
        "the most traits": b"+/1/mark;" + b"a," * 20_000_000 + b"\tpiece;;;x;x/v\tMap;1;1;0",
    }
    for name, more in commands.items():
        content = costly.saved_game(more, save)
        yield Case("import_file", name, "/imports", stock.key, content, (200, *FAULTY))
    content = costly.saved_game(commands["the most pieces"], save)
    yield Case("start_adjudication", "a VASSAL file", "/adjudications", stock.key, content, FAULTY)
    yield Case("dry_run_orders", "a VASSAL file", f"{game}/dry-run", mob, content, (200, *FAULTY))
    yield Case(
        "mark_faults", "the most pieces", f"{game}/corrections", mob, content, (200, *FAULTY)
    )


def riots(stock: Stock) -> Iterator[Case]:
    key, rules = stock.key, LIBRARY.find("ruleset", "standard")
    assert rules
    tables = rules.document["riot"]
    slow = {"leave": "0", "shout": "1+"}
    line = tables["skirmish_line"] | {"threat_levels": [slow] * 4, "unmodified_below": 1}
    riot = costly.RIOT | {"tables": tables | {"skirmish_line": line, "period_phases": 1}}
    riot |= {"modifiers": "none", "stage": "advance"}
    rolls = {"dice": {"rolls": [5] * limits.ROLLS}, "orders": [{"type": "roll"}] * 5_000}
    yield Case("validate_riot", "the most rolls", "/riots/validate", NO_KEY, riot | rolls)
    yield Case("get_riot_odds", "slow to end", "/riots/odds", key, riot, DONE)
    choices = [{"name": str(n), "guards": 100 * n} for n in range(10)]
    asked = riot | {"choices": choices}
    yield Case("compare_riot_choices", "slow to end", "/riots/comparison", key, asked)
    asked = {"riot": riot, "scenario": costly.fights(500)}
    yield Case("open_with_riot", "the most units", "/riots/opening", key, asked, (200, 413, 422))
    yield Case("start_riot", "the most rolls", "/riots", key, riot | rolls | {"on_illegal": "skip"})
    path = f"/riots/{stock.call('/riots', riot | {'finish': 'stop'})['id']}"
    orders = [{"type": "roll"}] * 2_400 + [{"type": "incite"}] * 2_500
    yield Case("order_riot", "the most orders", f"{path}/orders", key, {"orders": orders})
    yield Case("get_riot", "the most orders", path, key, None, DONE)
    yield Case("get_riot_checks", "the most orders", f"{path}/checks", key, None, DONE)
    yield Case("get_starting_odds", "slow to end", f"{path}/odds", key, None, DONE)
    at_a_table = riot | {"finish": "stop", "dice": {"rolls": [5] * 5_000}, "orders": orders[:2_400]}
    path = f"/riots/{stock.call('/riots', at_a_table)['id']}"
    yield Case("undo_riot", "many rolls", f"{path}/undo", key, {"what": "die"}, DONE)


def standings(stock: Stock) -> Iterator[Case]:
    tables = {
        "the most results": (costly.results(50_000, 500), EITHER),
        "the most entrants": (costly.results(50_000, 50_000), EITHER),
        "many entrants": (costly.results(6_000, 6_000), EITHER),
        "1,024 for 20 rounds": (costly.results(10_240, 512), DONE),
    }
    for name, (table, statuses) in tables.items():
        yield Case("compute_standings", name, "/standings", stock.key, table, statuses)
    accents = "\u0301\u0316" * 50_000
    asked = {"results": [{"first": accents}]}
    yield Case("compute_standings", "accents", "/standings", stock.key, asked, FAULTY)
    resigned = {"scenario": "demonstration", "orders": [{"side": "mob", "type": "resign"}]}
    seats = [{"mob": "North", "police": f"East {n}"} for n in range(limits.BATCH_RECORDS)]
    rivals = [{**resigned, "round": 1, "players": players} for players in seats]
    for name, records in {
        "the most records": rivals,
        "one entrant in many matches": rivals[:500],
        "faulty records": [{"players": players, "round": 1} for players in seats],
        "games for bots": [{"scenario": "demonstration", "finish": "bots", "dice": {"seed": "1"}}]
        * 2_000,
        "the most orders": [
            {"scenario": "demonstration", "orders": costly.standing(limits.ORDERS)}
        ],
    }.items():
        yield Case("compute_standings", name, "/standings", stock.key, {"records": records})


def tournaments(stock: Stock) -> Iterator[Case]:
    key, names = stock.key, [f"{'ab' * 45} {n}" for n in range(1_024)]
    settings: Json = {"name": "Costly", "scenarios": [costly.many_ways()] * 32}
    yield Case("create_tournament", "costly scenarios", "/tournaments", key, settings)
    settings = {"name": "Large", "scenarios": ["demonstration"], "venue": "table", "rounds": 9}
    settings |= {"published": True, "games_per_match": 1, "advance": "manual"}
    forbidden = [[names[n % 1_024], names[(n + 1 + n // 1_024) % 1_024]] for n in range(5_000)]
    asked = settings | {"entrants": names, "forbidden": forbidden}
    yield Case("create_tournament", "the most entrants", "/tournaments", key, asked, DONE)
    asked["forbidden"] = [[f"{one}x", other] for one, other in forbidden]
    yield Case("create_tournament", "misspelt entrants", "/tournaments", key, asked, FAULTY)
    event = f"/tournaments/{stock.call('/tournaments', settings)['id']}"
    entrants = {"entrants": names[1:]}
    yield Case("preview_entrants", "the most", f"{event}/import/preview", key, entrants, DONE)
    yield Case("import_entrants", "the most", f"{event}/import", key, entrants, DONE)
    yield Case("add_entrant", "the last", f"{event}/entrants", key, {"name": names[0]}, DONE)
    yield Case("reissue_links", "the most", f"{event}/links", key, {}, DONE)
    pairs = {"pairings": [{"first": f"{name}x"} for name in names]}
    yield Case("fix_pairings", "misspelt", f"{event}/pairings", key, pairs, (404, *FAULTY))
    arrival = f"{event}/entrants/e1/check-in"
    yield Case("check_in_entrant", "the most entrants", arrival, key, {}, DONE)
    absent = {"entrants": ["e1"] * len(names)}
    yield Case("leave_out_absentees", "the most", f"{event}/check-in/leave-out", key, absent, DONE)
    yield Case("start_tournament", "the most entrants", f"{event}/start", key, {}, DONE)
    swap = {"first": names[1], "second": names[3]}
    yield Case("swap_entrants", "the most entrants", f"{event}/rounds/1/swap", key, swap, DONE)
    again = f"{event}/rounds/1/re-pair"
    yield Case("re_pair_round", "the most entrants", again, key, {"reason": "x"}, DONE)
    for operation, part in {
        "get_tournament": "",
        "list_entrants": "/entrants?limit=1000",
        "list_rounds": "/rounds",
        "get_round": "/rounds/1",
        "get_round_scenario": "/rounds/1/scenario",
        "get_standings": "/standings",
        "get_results": "/results",
        "get_qr_code": "/qr-code",
        "get_log": "/log?limit=1000",
    }.items():
        yield Case(operation, "the most entrants", event + part, NO_KEY, None, DONE)

    settings |= {"entrants": ["Ana", "Bo"], "rounds": 1, "scenarios": [costly.fights(25)]}
    event = f"/tournaments/{stock.call('/tournaments', settings)['id']}"
    stock.call(f"{event}/start", {})
    game = f"{event}/games/{stock.call(f'{event}/rounds/1')['pairings'][0]['games'][0]['id']}"
    played: Json = {"dice": {"seed": "1"}, "orders": costly.standing(limits.ORDERS)}
    yield Case("report_result", "the most orders", f"{game}/result", key, {"record": played})
    played["orders"] = costly.standing(5_000) + costly.passes(limits.TURNS)
    many = {"reports": [{"game": game.rpartition("/")[2], "record": played}] * 30, "preview": True}
    yield Case("report_results", "many long records", f"{event}/reports", key, many, DONE)
    stock.call(f"{game}/result", {"record": played, "accept": "x"})
    asked = {"record": played, "reason": "x", "accept": "x"}
    yield Case("correct_result", "many orders", f"{game}/correction", key, asked, (200, 409))
    yield Case("get_tournament_record", "many orders", f"{game}/record", NO_KEY, None, DONE)
    yield Case("get_tournament_replay", "many orders", f"{game}/replay", NO_KEY)

    settings |= {"forces": {}, "scenarios": ["demonstration"]}
    event = f"/tournaments/{stock.call('/tournaments', settings)['id']}"
    token = stock.call(f"{event}/entrants", {"name": "Cy"})["token"]
    late = {"type": "crowd_trained", "arrives": {"turn": 2, "squares": ["A1"] * 2_000}}
    asked = {"side": "mob", "force": {"units": [late] * 300}}
    yield Case("send_force", "arrivals", f"{event}/entrants/Cy/forces", token, asked, FAULTY)
    side = f"{event}/rounds/1/sides/mob"
    yield Case("get_round_terms", "a library side", f"{side}/terms", token, None, DONE)
    yield Case("check_round_force", "arrivals", f"{side}/check", token, {"force": asked["force"]})


def club(stock: Stock) -> Iterator[Case]:
    code = stock.call("/invitations", {"uses": 1_000, "quota_mb": 100})["code"]
    names = [{"code": code, "name": f"{'é' * 50} {n}"} for n in range(1_000)]
    first, second, *_ = [stock.call("/members", each)["secret"] for each in names[1:]]
    yield Case("create_member", "the thousandth", "/members", NO_KEY, names[0], DONE)
    yield Case("list_members", "a thousand", "/members?limit=1000", first, None, DONE)
    asked: Json = {"scenario": "demonstration", "side": "mob", "opponent": "é" * 51}
    yield Case("create_challenge", "a misspelt member", "/challenges", first, asked, FAULTY)
    asked = {"scenario": costly.giant(), "side": "mob"}
    yield Case("create_challenge", "giant", "/challenges", first, asked, DONE)
    accepting = f"/challenges/{stock.call('/challenges', asked, first)['id']}/accept"
    yield Case("accept_challenge", "giant", accepting, second, {}, DONE)
    units = [{"type": "agitator"}, {"type": "crowd_trained"}] * 400
    text = "name: x\nunits:\n" + "- type: crowd_trained\n" * 800
    asked = {"force": {"name": "x", "units": units}, "role": "mob", "text": text}
    asked |= {"scenario": "demonstration", "side": "mob"}
    yield Case("save_force", "a text to rewrite", "/me/forces", first, asked)
    export = "/library/export?to=vassal&wait=0"
    yield Case("download_library_export", "with no worker", export, NO_KEY, None, (503,))


def jobs(stock: Stock) -> Iterator[Case]:
    """Only the requests that start them: this server has no worker."""
    key, giant = stock.key, costly.giant()
    yield Case("start_simulation", "giant", "/simulations", key, {"scenario": giant})
    sweep = {"setting": "police.points", "values": list(range(9_000, 9_040))}
    asked: Json = {"scenario": costly.fights(400), "sweep": sweep}
    yield Case("start_comparison", "a sweep", "/comparisons", key, asked)
    yield Case("start_audit", "giant", "/audits", key, {"scenario": giant})
    yield Case("start_balance", "giant", "/balances", key, {"scenario": giant})
    yield Case(
        "start_calibration", "inheritance", "/calibrations", key, {"ruleset": costly.lineage()}
    )
    maps = [costly.mosaic(name=f"Map {n}") for n in range(50)]
    asked = {"to": "vassal", "scenarios": maps}
    yield Case("start_export", "50 large maps", "/exports", key, asked, DONE)
    extract = b'<osm version="0.6">'.ljust(FILE_BYTES)
    yield Case("start_map", "32 MB", "/maps", key, extract, DONE)
    batch = {"records": [costly.record(costly.scenario(), [])] * 5_000}
    yield Case("start_adjudication", "60 MB", "/adjudications", key, batch, DONE)


def finished_jobs(stock: Stock) -> Iterator[Case]:
    key, client = stock.key, Client(stock.server.address)
    asked = {"scenario": costly.fights(100), "games": 1, "bots": {"mob": "random"}}
    job = client.run("/simulations", key, asked)
    yield Case("get_job_report", "the largest map", f"{job}/report", key)
    yield Case("get_job_record", "the largest map", f"{job}/record", key)
    long = costly.record(costly.on_small_map(costly.fights(1)), costly.standing(3_000))
    job = client.run("/adjudications", key, {"records": [long] * 50})
    yield Case("get_job_result", "long records", f"{job}/result?limit=100", key)


SOURCES: list[Source] = [
    *(validation, games, odds, pictures, finished_jobs, tournaments),
    *(jobs, riots, replays, vassal, documents, standings, club),
]
WORKERS: dict[Source, int] = {finished_jobs: 1}

# Routes that read or write a few stored things, or a page of them. Reading a body costs them no
# more than it does `create_scenario`.
_FLAT = """
    list_jobs get_job cancel_job discard_job list_games delete_game pause_game resume_game
    extend_game add_dice_text get_me get_usage list_changes claim_token reissue_token
    list_tournaments change_tournament delete_tournament finish_tournament list_round_forces
    get_entrant get_tournament_game dispute_game resolve_dispute
    pause_tournament_game resume_tournament_game extend_tournament_game forbid_pairing
    adjust_points appoint_referee dismiss_referee reissue_referee_link
    list_riots delete_riot delete_scenario
    list_rulesets delete_ruleset list_schemas get_starter create_key list_keys get_key change_key
    revoke_key get_health get_readiness get_metrics rotate_key rotate_own_key
    set_game_deadline set_tournament_deadline set_tournament_game_deadline pause_tournament
    resume_tournament get_revoked_key list_revoked_keys erase_scenario erase_ruleset
    send_chat create_invitation list_invitations withdraw_invitation get_member remove_member
    make_recovery_link make_device_link list_seats take_seat release_seat get_rematch
    decline_rematch list_challenges get_challenge withdraw_challenge list_saved_forces
    delete_saved_force create_webhook list_webhooks get_webhook delete_webhook
    list_webhook_attempts send_webhook_test resume_webhook open_check_in set_round_clock
    list_scenario_revisions list_ruleset_revisions
"""
# These go through all that a key owned, and only the admin key may ask for them.
FLAT = {*_FLAT.split(), "delete_holdings", "hand_over_holdings"}
# Routes whose work is that of another.
ALIKE = {
    "advance_tournament": "start_tournament",
    "amend_tournament_game": "amend_game",
    "seat_late_arrival": "swap_entrants",
    "change_own_name": "create_member",
    "name_seat": "create_member",
    "sign_up": "add_entrant",
    "reset_game": "re_pair_round",
    "change_entrant": "re_pair_round",
}
