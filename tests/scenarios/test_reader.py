"""The one reader: what it forgives, what it refuses, and how it says so."""

import json

import pytest

from riotact.data import limits
from riotact.scenarios.faults import OversizedDocument, UnreadableDocument
from riotact.scenarios.reader import read
from riotact.scenarios.resolution import resolve_scenario
from tests.scenarios.documents import SCENARIO, data

TEXT = "name: Café\nturns: 6\n"
AS_JSON = '{"name": "Café", "turns": "6"}'


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        AS_JSON,
        *[text.encode(name) for text in (TEXT, AS_JSON) for name in ("utf-8-sig", "utf-16")],
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        f"\n# A comment\n---\n{TEXT}...\n---\n",
        "{name: Café, turns: 6,}",
        f"\n\t {AS_JSON}\n\n",
    ],
    ids=repr,
)
def test_every_way_of_saving_a_document_reads_the_same(source):
    assert read(source).data == {"name": "Café", "turns": "6"}


def test_yaml_guesses_no_types():
    found = data("[no, 010, 1:30, 1e3, 2019-06-12, 'null', null, ~]")
    assert found == ["no", "010", "1:30", "1e3", "2019-06-12", "null", None, None]


def test_anchors_are_followed_and_a_mapping_overrides_what_it_merges():
    found = data("a: &squad {type: x, count: 1}\nb: {<<: *squad, count: 2}\nc: *squad")
    assert (found["b"], found["c"]) == ({"type": "x", "count": "2"}, found["a"])


@pytest.mark.parametrize(
    ("written", "rewritten"),
    [
        ("turns: 2", 'turns: "2"'),
        ("turns: 2", "turns: 2.0"),
        ("turns: 2", "turns: +2"),
        ("turns: 2", "turns: 2\nbriefing: null\nvictory:"),
        ("format: 1\n", ""),
        ("id: mob", "id: MOB"),
        ("type: police_riot", "type: Police Riot"),
        ("at: B2", "at: b2"),
        ("at: B2", "at: B02"),
        ('["C3:D3"]', "c3:d3"),
        ("[overreaction]", "Overreaction"),
        ("kind: hold", "kind: HOLD"),
        ("role: mob", "role: \uff4d\uff4f\uff42"),
        ("  market:", "  Market:"),
    ],
)
def test_a_lenient_form_means_the_same_as_the_plain_one(written, rewritten):
    assert written in SCENARIO
    changed = resolve_scenario(read(SCENARIO.replace(written, rewritten)))
    assert changed == resolve_scenario(read(SCENARIO))


def test_an_accent_is_the_same_as_one_character_or_two():
    text = SCENARIO.replace("  market:", "  march\xe9:").replace(
        "zone: market", "zone: marche\u0301"
    )
    assert resolve_scenario(read(text))["objectives"][0]["zone"] == "march\xe9"


def _laughs():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x, x]"]
    return "\n".join(lines + [f"a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]" for n in range(1, 9)])


@pytest.mark.parametrize(
    ("source", "code", "line", "cause"),
    [
        ("", "empty", 1, "empty"),
        ("# only a comment\n", "empty", 1, "empty"),
        ("a: 1\nb: 2\na: 3", "duplicate_key", 3, "also on line 1"),
        ('{"a": {"b": 1,\n"b": 2}}', "duplicate_key", 2, "also on line 1"),
        ("a:\n\tb: 1", "unreadable", 2, "tab"),
        ("```yaml\na: 1\n```", "unreadable", 1, "Markdown fence"),
        ("a: 1\nname: Paris: May", "unreadable", 2, "in quotes"),
        ("a: 1\nb: {type: truck, count:3}", "unreadable", 2, "'count:3' needs a space"),
        ("a: {points: 1,000}", "unreadable", 1, "'000' has no value"),
        ("a: {equipment: gas_gun, molotovs}", "unreadable", 1, "'molotovs' has no value"),
        ("a: 1\n  b: 2", "unreadable", 2, "indentation"),
        ("a:\xa01\nb: 2", "unreadable", 1, "no-break space"),
        ("a: 1\nb:\xa02\nc: 3", "unreadable", 2, "no-break space"),
        ('// A note\n{"a": 1,\n"b": 2}', "unreadable", 1, "no comments"),
        ('// A note\n{\n"a": 1}', "unreadable", 1, "no comments"),
        ("a: [1, 2\nb: 3", "unreadable", 2, "not valid YAML"),
        ('{"a": 1\n "b": 2}', "unreadable", 2, "not valid JSON"),
        ('{"a": [1,\n2', "unreadable", 2, "not valid JSON"),
        ("a: 1\n---\nb: 2", "unreadable", 2, "second document"),
        ("a: 1\nb: *c", "unreadable", 2, "no earlier &c"),
        ("a: &a [*a]", "unreadable", 1, "no earlier &a"),
        ("[a, b]: 1\n", "unreadable", 1, "key must be plain text"),
        ("a: 1\nb: \x00", "unreadable", 2, "control character"),
        (b"PK\x03\x04\x14\x00\x08\x00", "unreadable", 1, "not JSON or YAML"),
        ('{"a": "\\ud800"}', "unreadable", None, "half of a character"),
        pytest.param("[" + "9" * 5_000 + "]", "unreadable", None, "digits", id="digits"),
        pytest.param("[" * 100_000, "too_deep", None, "nested", id="deep JSON"),
        pytest.param("a: " + "[" * 100 + "]" * 100, "too_deep", 1, "nested", id="deep YAML"),
        pytest.param(
            f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}",
            "too_deep",
            None,
            "nested",
            id="deep by alias",
        ),
        pytest.param(_laughs(), "too_many_aliases", 5, "Aliases", id="aliases"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(source, code, line, cause):
    with pytest.raises(UnreadableDocument) as refusal:
        read(source)
    (fault,) = refusal.value.faults
    assert (fault.code, fault.line) == (code, line)
    assert cause in fault.message


def test_a_tag_runs_no_code():
    assert data("a: !!python/object/apply:builtins.len [[1]]") == {"a": [["1"]]}


def test_the_limits_are_exact():
    assert read("a: 1234", max_bytes=7).data == {"a": "1234"}
    with pytest.raises(OversizedDocument, match="limit of 7 bytes"):
        read("a: 12345", max_bytes=7)
    deepest = "[" * limits.NESTING + "]" * limits.NESTING
    assert read(deepest).data == json.loads(deepest)
    with pytest.raises(UnreadableDocument, match="nested"):
        read(f"[{deepest}]")


@pytest.mark.parametrize(
    "text", ['{"a": "[{,",\n"b/c": [1,\n{"d":\n2}]}', "a: '[{,'\nb/c: [1,\n  {d:\n  2}]"]
)
def test_a_fault_has_a_pointer_and_the_nearest_line(text):
    document = read(text)
    found = document.child("b/c", 1, "d").fault("", "")
    missing = document.child("b/c", 0, "e").fault("", "")
    assert (found.path, found.line) == ("/b~1c/1/d", 3)
    assert (missing.path, missing.line) == ("/b~1c/0/e", 2)
