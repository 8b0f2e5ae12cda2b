"""Every kind of fault, found alone and all at once."""

import json
from copy import deepcopy

import pytest

from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.kinds import kind_of
from riotact.scenarios.reader import Document, read
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.validation import resolve_record, validate_any
from tests.scenarios.documents import FORCE, RECORD, SCENARIO, data

M1, P1, GOAL = "/sides/0/force/units/0", "/sides/1/force/units/0", "/objectives/0"
START, DAY = "format: 1", "{name: Monday, turns: 2"

# What is written, what is put in its place, and the fault: its code, path and some of its message.
SCENARIO_FAULTS = [
    ("format: 1", "format: 2", "newer_format /format Upgrade riotact"),
    ("name: Market Square", "name: ' '", "invalid_value /name blank"),
    ("name: Market Square", f"name: {'x' * 201}", "too_long /name limit is 200"),
    ("turns: 2", "turns: 1.9", "wrong_type /turns whole number"),
    ("turns: 2", "turns: 0", "out_of_range /turns from 1 to 200"),
    ("turns: 2", "turns: [2]", "wrong_type /turns found a list"),
    ("options:", "option:", "unknown_field /option Did you mean 'options'?"),
    ("[overreaction]", "[overeaction]", "unknown_choice /options/0 mean 'overreaction'?"),
    (START, "ruleset: standerd", "unknown_ruleset /ruleset Did you mean 'standard'?"),
    (START, "ruleset: standard@99", "unknown_revision /ruleset no revision 99"),
    (START, "victory: {marginal: 30}", "bad_margins /victory must not fall"),
    ('"......=."', '"......="', "ragged_map /map/rows/1 has 7 squares"),
    ('"......=."', '"......=x"', "unknown_terrain /map/rows/1 'x' in H2"),
    ('"......=."', "#.....=.", "missing_item /map/rows/1 Put it in quotes"),
    ("map:\n", "map:\n  sheets: [old_town]\n", "invalid_value /map not both"),
    ("map:\n", "map:\n  terrain: {tree: H1}\n", "unknown_terrain /map/terrain/tree 'trees'"),
    ('"C3:D3"', '"C3:D3", "C3:D4"', "off_map /zones/market/1 from A1 to H3"),
    ('"C3:D3"', "A1:H3, " * 1_100, "too_large /zones/market overlap"),
    ("[crowd_trained]", "[crowd]", "unknown_unit_type /exits/0/units/0 'crowd'"),
    ("type: barricade", "type: baricade", "unknown_marker /markers/0/type 'barricade'?"),
    ("id: police", "id: mob", "duplicate_id /sides/1/id Another side"),
    ("engagement_level: 1", "engagement_level: 5", "out_of_range /sides/1/engagement_level 4"),
    ("points: 200", "points: 1", "over_points /sides/0/force over its limit of 1"),
    ("points: 200", "points: 2.000", "wrong_type /sides/0/points could mean 2 or 2000"),
    ("points: 200", "points: -1", "out_of_range /sides/0/points from 0"),
    ('    setup: ["A1:B2"]\n', "", "no_setup /sides/0/setup needs a 'setup'"),
    ('"A1:B2"', '"C1:D1"', "no_room /sides/0/setup crowd_trained"),
    ("crowd_untrained", "crowd_untraind", f"unknown_unit_type {M1}/type 'crowd_untrained'?"),
    ("crowd_untrained", "police_riot", f"wrong_role {M1}/type in a mob force"),
    ("at: B2", "at: 2B", f"bad_square {M1}/at such as C7"),
    ("at: B2", "at: AB2", f"bad_square {M1}/at After Z come AA"),
    ("at: B2", "at: Z9", f"off_map {M1}/at from A1 to H3"),
    ("at: B2", "at: C1", f"illegal_square {M1}/at which is building"),
    ("at: B2", "at: B2, count: 3", f"overstacked {M1}/at takes B2 to 9"),
    ("barricade, at: C2", "fire, at: B2", f"illegal_square {M1}/at which has a fire"),
    (START, "start: {markers: [{type: barrier, at: B2}]}", "illegal_square /start m1 cannot"),
    ("at: E2", "at: E3", f"illegal_square {P1}/at which is water"),
    ("at: E2", "at: B2", f"enemy_square {P1}/at holds a unit of mob"),
    ("id: p1", "id: M1", f"duplicate_id {P1}/id 'm1'"),
    ("[gas_gun]", "[gasgun]", f"unknown_equipment {P1}/equipment/0 'gas_gun'?"),
    ("[gas_gun]", "[gas_gun, gas_gun]", f"duplicate_equipment {P1}/equipment/1 only one"),
    ("police_riot", "police_sniper", f"no_carrier {P1}/equipment/0 cannot carry"),
    ("kind: hold", "kind: held", f"unknown_choice {GOAL}/kind Did you mean 'hold'?"),
    ("side: mob", "side: mobs", f"unknown_side {GOAL}/side Did you mean 'mob'?"),
    ("zone: market", "zone: markt", f"unknown_zone {GOAL}/zone Did you mean 'market'?"),
    (", vp: 10", "", f"missing_field {GOAL}/vp 'vp' is required"),
    ('"C3:D3"', '"H1:H3"', f"unreachable_objective {GOAL} can reach market"),
    ("hold, zone: market", "exit, units: agitator", f"unreachable_objective {GOAL} an exit"),
    ("hold, zone: market", "destroy, unit: p2", f"unknown_unit {GOAL}/unit 'p2'"),
    ("hold, zone: market", "casualties, of: mob", f"invalid_value {GOAL}/of other sides"),
    ("turns: 2", "days: [{name: Monday, turns: 2}]", "too_few /days at least 2"),
    ("turns: 2", f"turns: 2\ndays: [{DAY}}}, {DAY}}}]", "invalid_value /turns day by day"),
    (
        "turns: 2",
        f"days: [{DAY}, setup: {{mob: A1}}}}, {DAY}}}]",
        "invalid_value /days/0/setup own",
    ),
    ("turns: 2", f"days: [{DAY}}}, {DAY}, setup: {{mob: Z1}}}}]", "off_map /days/1/setup/mob/0 Z1"),
    (
        "turns: 2",
        f"days: [{DAY}}}, {DAY}, objectives: [{{side: mob, kind: eliminate}}]}}]",
        "invalid_value /days/1/objectives/0/kind for zones",
    ),
    ("turns: 2", "turns: 2\nperiod: 1922", f"out_of_period {P1}/equipment/0 this is 1922"),
    ("points: 200", "allowed: crowd_trained", f"not_allowed {M1}/type may field crowd_trained"),
    ("crowd_untrained", "tv_crew", f"option_needed {M1}/type 'tv_crews'"),
    ("at: B2", "at: B2, hidden: yes", f"option_needed {M1}/hidden 'hidden_setup'"),
    ("at: B2", "at: B2, arrives: {turn: 2}", f"invalid_value {M1}/arrives only one of"),
    ("at: B2", "arrives: {turn: 3}", f"out_of_range {M1}/arrives/turn only 2 turns"),
    ("at: B2", "arrives: {day: 2}", f"out_of_range {M1}/arrives/day not a campaign"),
    ("at: B2", "arrives: {edge: west}", f"invalid_value {M1}/arrives 'turn' or the 'day'"),
    ("at: B2", "arrives: {turn: 2, squares: C1}", f"illegal_square {M1}/arrives no square"),
    ("at: B2", "aboard: mob-2", f"cannot_board {M1}/aboard group on foot"),
    ("at: E2", "aboard: m1", f"unknown_unit {P1}/aboard 'm1'"),
    (START, "start: {turn: 3}", "out_of_range /start/turn only 2 turns"),
    (START, "start: {awaiting: [army]}", "unknown_side /start/awaiting/0 'mob' or 'police'"),
    (START, "start: {banked: [1, 2, 3]}", "too_many /start/banked only 2 objectives"),
    (START, "start: {units: [{id: m9}]}", "unknown_unit /start/units/0/id 'm9'"),
    (START, "start: {units: [{id: m1}, {id: m1}]}", "duplicate_id /start/units/1/id twice"),
    (START, "start: {units: [{id: m1, side: police}]}", "invalid_value /start/units/0/side mob"),
    (START, "start: {units: [{id: m1, at: G1}]}", "illegal_square /start/units/0/at wall"),
    (START, "start: {units: [{id: m1, at: E2}]}", "enemy_square /start/units/0/at share E2"),
    (START, "start: {units: [{id: m1, wia: 10}]}", "invalid_value /start/units/0 eliminated"),
]
FORCE_FAULTS = [
    ("small_elite", "small_elit", "unknown_package /package Did you mean 'small_elite'?"),
    ("small_elite", "small_mob", "wrong_role /package mob package"),
    ("count: 2", "count: 6", "composition  at most 6 of gas_gun, and this has 7"),
    ("count: 2", "count: 0", "out_of_range /units/0/count from 1"),
    (FORCE, "role: mob\npoints: 10", "empty_force /units needs a 'package'"),
]
RECORD_FAULTS = [
    ("[1, 2]", "[1, 7]", "out_of_range /dice/rolls/1 from 1 to 6"),
    ("[1, 2]", "[1, 2], seed: x", "invalid_value /dice either"),
    ("[1, 2]", "[1, 2], scheme: mersenne", "unknown_scheme /dice/scheme 'table'"),
    ("type: move", "type: mvoe", "unknown_choice /orders/0/type Did you mean 'move'?"),
    (", to: C3", "", "missing_field /orders/0 'to', 'path'"),
    ("square: C3", "square: C3, target: m1", "unknown_field /orders/4/target no field"),
    ("dice:", "bots: {mob: clever}\ndice:", "unknown_choice /bots/mob 'random'"),
    ("dice:", "bots: {army: random}\ndice:", "unknown_side /bots/army 'army'"),
    ("dice:", "rules_version: 99\ndice:", "out_of_range /rules_version not 99"),
    ("turns: 2", "turns: many", "wrong_type /scenario/turns 'many'"),
    (
        "dice:",
        "forces: {mob: {points: 1, units: [{type: crowd_trained}]}}\ndice:",
        "over_points /forces/mob limit of 1",
    ),
    (
        "dice:",
        "forces: {mob: {units: [{type: crowd_trained, at: D3}]}}\ndice:",
        "outside_setup /forces/mob/units/0/at set-up area",
    ),
]


def _faults(text):
    return validate_any(read(text)).errors


def _check(faults, expected):
    code, path, cause = expected.split(" ", 2)
    assert (faults[0].code, faults[0].path) == (code, path), faults
    assert cause in faults[0].message


@pytest.mark.parametrize(
    ("text", "kind"), [(SCENARIO, "scenario"), (FORCE, "force"), (RECORD, "record")], ids=len
)
def test_the_samples_are_valid_and_known_for_what_they_are(text, kind):
    validation = validate_any(read(text))
    assert (kind_of(read(text)), validation.errors, validation.warnings) == (kind, [], [])


@pytest.mark.parametrize(
    ("text", "right", "wrong", "expected"),
    [
        pytest.param(text, *row, id=row[2])
        for text, rows in [
            (SCENARIO, SCENARIO_FAULTS),
            (FORCE, FORCE_FAULTS),
            (RECORD, RECORD_FAULTS),
        ]
        for row in rows
    ],
)
def test_one_mistake_is_one_fault(text, right, wrong, expected):
    assert right in text
    faults = _faults(text.replace(right, wrong, 1))
    _check(faults, expected)
    assert len(faults) == 1, faults
    assert faults[0].line


MISTAKES = {
    "turns: 2": ("turns: 1.9", "wrong_type"),
    "[overreaction]": ("[overeaction]", "unknown_choice"),
    '"......=."': ('"......=x"', "unknown_terrain"),
    "at: C2": ("at: C20", "off_map"),
    "at: B2": ("at: C1", "illegal_square"),
    "count: 2": ("cuont: 2", "unknown_field"),
    "engagement_level: 1": ("engagement_level: 9", "out_of_range"),
    "[gas_gun]": ("[gasgun]", "unknown_equipment"),
    "zone: market": ("zone: markt", "unknown_zone"),
}


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    text, expected = SCENARIO, []
    for right, (wrong, code) in MISTAKES.items():
        expected.append((SCENARIO[: SCENARIO.index(right)].count("\n") + 1, code))
        text = text.replace(right, wrong)
    assert [(fault.line, fault.code) for fault in _faults(text)] == expected

    as_json = json.dumps(data(text), indent=1)
    assert [fault.code for fault in _faults(as_json)] == [code for _, code in expected]
    assert '"markt"' in as_json.splitlines()[_faults(as_json)[-1].line - 1]
    as_data = validate_any(Document(data(text))).to_json()["errors"]
    assert len(as_data) == len(expected) and not any("line" in fault for fault in as_data)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"turns: 2": "turns: 1", '"C3:D3"': "F3"}, f"unreachable_objective {GOAL} needs 2"),
        ({"kind: hold": "kind: clear", '"C3:D3"': "H1"}, f"free_points {GOAL} always scores"),
        (
            {"crowd_untrained": "agitator", "type: crowd_trained": "type: agitator"},
            "side_out /sides/0/force out at once",
        ),
    ],
)
def test_what_is_playable_but_odd_is_a_warning(changes, expected):
    text = SCENARIO
    for right, odd in changes.items():
        text = text.replace(right, odd)
    validation = validate_any(read(text))
    assert validation.valid
    _check(validation.warnings, expected)


def test_a_records_faults_do_not_depend_on_what_was_resolved_before():
    odd = {"scenario": data(SCENARIO.replace("turns: 2", "turns: 1").replace('"C3:D3"', "F3"))}
    records = [Document(odd), Document({**odd, "finish": "never", "bots": {"army": "solo"}})]
    before = [validate_any(record) for record in records]
    resolve_record(records[0])
    assert [validate_any(record) for record in records] == before and before[0].warnings
    with pytest.raises(InvalidDocument) as refusal:
        resolve_record(records[1])
    assert refusal.value.faults == before[1].errors


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("terrain/lane", {"symbol": "."}, "duplicate_symbol /terrain/lane/symbol street"),
        ("units/punk_rifle/weapon", "firarm", "unknown_weapon /units/punk_rifle/weapon 'firearm'?"),
        ("units/punk_rifle/range", None, "missing_field /units/punk_rifle/range has Fire"),
        ("units/agitator/stacking", 8, "overstacked /units/agitator/stacking limit of 7"),
        ("fire/table/strengths", [1, 3, 2, 4, 6], "bad_table /fire/table/strengths must rise"),
        ("fire/table/rolls/5", ["1W"], "bad_table /fire/table/rolls/5 1 results"),
        ("fire/table/rolls/5", ["R", *"----"], "bad_result /fire/table/rolls/5/0 'R'"),
        ("shock/table/rolls", {}, "bad_table /shock/table/rolls no rows"),
        ("composition", [{"of": ["agitator"]}], "missing_field /composition/0/count 'share'"),
        ("sheets/old_town", ["..", "..", "."], "ragged_map /sheets/old_town/2 Row 3"),
        (
            "packages/small_mob/units",
            [{"type": "x"}],
            "unknown_unit_type /packages/small_mob/units/0/type 'x'",
        ),
        ("morale", None, "missing_field /morale required"),
    ],
)
def test_a_faulty_ruleset(path, value, expected):
    ruleset = part = deepcopy(LIBRARY.find("ruleset", "standard").document)
    *parents, key = path.split("/")
    for parent in parents:
        part = part[parent]
    part[key] = value
    faults = validate_any(Document(ruleset)).errors
    _check(faults, expected)
    assert len(faults) == 1, faults


@pytest.mark.parametrize("name", LIBRARY.ids("ruleset"))
def test_the_librarys_rulesets_are_valid_and_have_no_warnings(name):
    validation = validate_any(Document(LIBRARY.find("ruleset", name).document))
    assert (validation.errors, validation.warnings) == ([], [])


def test_units_without_a_square_or_an_id_are_given_them():
    units = resolve_scenario(read(SCENARIO))["sides"][0]["force"]["units"]
    placed = [(unit["id"], unit["at"]) for unit in units]
    assert placed == [("m1", "B2"), ("mob-2", "A1"), ("mob-3", "B1")]


def test_no_unit_is_placed_where_a_marker_keeps_it_out():
    text = SCENARIO.replace("barricade, at: C2", "barrier, at: A1")
    units = resolve_scenario(read(text))["sides"][0]["force"]["units"]
    assert [unit["at"] for unit in units] == ["B2", "B1", "A2"]


def test_resolving_a_resolved_scenario_changes_nothing():
    resolved = resolve_scenario(read(SCENARIO))
    assert resolve_scenario(Document(deepcopy(resolved))) == resolved
