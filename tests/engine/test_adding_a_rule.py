"""A rule with a value, an order and a position field takes its own module and one line."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULE = Path(__file__).with_name("loudhailers.py").read_text("utf-8")
FOLDERS = ["exporters", "scenarios", "service", "workers"]
PLAY = """
import json, sys, riotact
from riotact.scenarios.authoring.json_schemas import json_schema

*records, faulty = json.load(sys.stdin)
rulings = [riotact.adjudicate(record) for record in records]
json.dump([*rulings, riotact.validate(faulty), json_schema("record")], sys.stdout)
"""


def run_with(rule, folder, program, given=None):
    """Runs a program on a copy of the source that has the rule."""
    package = folder / "riotact"
    shutil.copytree(ROOT / "riotact", package, ignore=shutil.ignore_patterns(*FOLDERS))
    for name in FOLDERS:
        shutil.copytree(ROOT / name, package / name)
    (package / "engine/special/loudhailers.py").write_text(rule, "utf-8")
    catalogue = package / "engine/special/catalogue.py"
    listed = catalogue.read_text("utf-8").replace('"vehicles",', '"vehicles", "loudhailers",')
    catalogue.write_text(listed, "utf-8")
    command = [sys.executable, "-c", program]
    return subprocess.run(
        command, cwd=folder, input=json.dumps(given), capture_output=True, text=True, check=False
    )


def hail(**changes):
    sides = [
        {"id": role, "role": role, "force": {"units": [{"id": unit, "type": kind, "at": at}]}}
        for role, unit, kind, at in [
            ("police", "p", "police_riot", "A1"),
            ("mob", "m", "crowd_trained", "F1"),
        ]
    ]
    scenario = {
        "name": "A warning",
        "ruleset": "standard@1",
        "options": ["loudhailers"],
        "turns": 2,
        "map": {"rows": ["......"] * 4},
        "sides": sides,
    }
    orders = [{"side": "police", "type": "hail", "unit": "p"}]
    return {"scenario": scenario | changes, "dice": {"seed": "a"}, "orders": orders}


def at_volume(volume):
    return hail(ruleset={"extends": "standard", "name": "Loud", "loudhailers": {"volume": volume}})


def test_it_is_played_checked_and_described(tmp_path):
    resumed = hail(start={"units": [{"id": "p", "warnings": 3}]})
    records = [hail(), at_volume(7), resumed, hail(options=[]), at_volume(10)]
    done = run_with(RULE, tmp_path, PLAY, records)
    assert done.returncode == 0, done.stderr
    *played, switched_off, too_loud, schema = json.loads(done.stdout)

    warnings = [[unit.get("warnings") for unit in each["state"]["units"]] for each in played]
    assert warnings == [[2, None], [7, None], [5, None]]
    assert "rule_not_in_play" in json.dumps(switched_off)
    assert [error["code"] for error in too_loud["errors"]] == ["out_of_range"]
    assert schema["definitions"]["HailEntry"]["required"] == ["type", "unit"]
    for meaning in ["Loudhailers.", "Warnings in one hail.", "Those that it has given."]:
        assert meaning in json.dumps(schema)


def test_a_value_with_no_default_is_refused_since_released_rulesets_lack_it(tmp_path):
    rule = RULE.replace(", default=2", "")
    done = run_with(rule, tmp_path, "import riotact.scenarios.schemas.special")
    assert "Each value of 'loudhailers' needs a default" in done.stderr
