"""Our YAML reads the same under versions 1.1 and 1.2."""

import re
from itertools import product
from pathlib import Path

import pytest
import yaml

from riotact.scenarios.authoring.starters import extension, whole_ruleset
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import read
from riotact.scenarios.writer import as_yaml

ROOT = Path(__file__).parents[2]
# From section 10.3.2 of the YAML 1.2.2 specification.
CORE_SCHEMA = [
    (r"null|Null|NULL|~|", lambda _: None),
    (r"true|True|TRUE|false|False|FALSE", lambda text: text.lower() == "true"),
    (r"[-+]?[0-9]+", int),
    (r"0o[0-7]+|0x[0-9a-fA-F]+", lambda text: int(text, 0)),
    (r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?", float),
    (r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)", lambda text: float(text.replace(".", ""))),
]


def _under_1_2(plain):
    return next((cast(plain) for form, cast in CORE_SCHEMA if re.fullmatch(form, plain)), plain)


def _unquoted(text):
    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {it.value for it in events if isinstance(it, yaml.ScalarEvent) and not it.style}


def _ambiguous(text):
    loader = yaml.SafeLoader("")

    def under_1_1(plain):
        tag = loader.resolve(yaml.ScalarNode, plain, (True, False))
        return "a merge" if plain == "<<" else loader.construct_object(yaml.ScalarNode(tag, plain))

    return {it for it in _unquoted(text) if repr(under_1_1(it)) != repr(_under_1_2(it))}


def test_the_check_finds_what_the_versions_disagree_on():
    assert _ambiguous("[09, 010, 1e3, no, 1:30, <<, 7, 0.5, x, '08']") == {
        *("09", "010", "1e3", "no", "1:30", "<<")
    }


@pytest.mark.parametrize("flow", [None, True, False])
def test_text_is_never_written_so_that_it_reads_as_anything_else(flow):
    texts = ["".join(it) for size in range(5) for it in product("079.eox-+", repeat=size)]
    texts += ["1234e567", "0xAF", "1E+5", ".inf", "-.INF", ".NaN", "True", "NULL", "~", "no"]
    data = {text: text for text in texts}
    written = as_yaml(data, flow)
    assert [it for it in _unquoted(written) if _under_1_2(it) != it] == []
    assert read(written).data == data


def test_numbers_stay_numbers():
    numbers = [9, -3, 0.5, 1e30, 1e-7]
    assert {_under_1_2(it) for it in _unquoted(as_yaml(numbers))} == set(numbers)


@pytest.mark.parametrize("text", ["a\x85b", "a\u2028b", "a\u2029b\nc"])
def test_what_only_1_1_takes_for_a_line_break_is_escaped(text):
    written = as_yaml({"name": text})
    assert written.isascii() and read(written).data == {"name": text}


def test_the_files_that_we_publish_are_unambiguous():
    files = [ROOT / "openapi.yaml", *(ROOT / "scenarios" / "library").rglob("*.yaml")]
    texts = {file.name: file.read_text("utf-8") for file in files}
    texts["a whole ruleset"] = whole_ruleset(LIBRARY.find("ruleset", "standard"))
    texts["an extension"] = extension("1e3", "09")
    assert "standard@1.yaml" in texts
    assert {name: found for name, text in texts.items() if (found := _ambiguous(text))} == {}
