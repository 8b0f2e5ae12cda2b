"""Files in Unicode read exactly, and those in a code page come with a warning that names it."""

import json

import pytest

import riotact
from riotact.scenarios.faults import UnreadableDocument
from riotact.scenarios.reader import read
from riotact.scenarios.syntax.decoding import decode
from riotact.tournaments.results import standings_from
from riotact.tournaments.spreadsheets.entrants import read_entrants
from tests.scenarios.documents import SCENARIO

CODE_PAGES = {
    "Windows-1250": ["Łukasz Wójcik", "Jiří Dvořák", "Ann Ash"],
    "Windows-1251": ["Иван Петров", "Ольга Смирнова"],
    "Windows-1252": ["René Müller", "François Niño"],
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def _entrants(names, encoding):
    rows = [f"{name};{rating}" for name, rating in zip(names, (1700, 1650, 1500), strict=False)]
    return "\r\n".join(["name;rating", *rows, ""]).encode(encoding)


def _guesses(report):
    return [each["message"] for each in report["warnings"] if each["code"] == "guessed_encoding"]


@pytest.mark.parametrize("saved_as", ["its code page", *UNICODE])
@pytest.mark.parametrize(("code_page", "names"), CODE_PAGES.items())
def test_names_from_a_spreadsheet_are_read_as_they_were_typed(code_page, names, saved_as, tmp_path):
    file = tmp_path / "entrants.csv"
    file.write_bytes(_entrants(names, saved_as if saved_as in UNICODE else code_page))
    table = read_entrants(file.read_bytes())
    assert [row["name"] for row in table.document.data["entrants"]] == names
    named = [code_page in message for message in _guesses(riotact.validate(file))]
    assert named == ([] if saved_as in UNICODE else [True])


@pytest.mark.parametrize("names", [["Zoë"], ["Zoë", "José", "Bjørn Müller"], ["Søren", "Åsa"]])
def test_a_few_western_names_are_not_taken_for_eastern_ones(names):
    table = read_entrants(_entrants(names, "cp1252"))
    assert [row["name"] for row in table.document.data["entrants"]] == names


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("padding", [0, 5_000, 300_000, 3_000_000])
def test_unicode_is_exact_however_late_its_first_accent_comes(encoding, padding):
    data = {"notes": "x" * padding, "name": "Łódź, Иван, 東京"}
    document = read(json.dumps(data, ensure_ascii=False).encode(encoding), 8_000_000)
    assert (document.data, document.warnings) == (data, ())


@pytest.mark.parametrize(
    "text",
    [
        "GIF89a: é",
        f"a: {'x' * 253}mustard é",  # where a tar file has its signature
        'a: <meta charset="windows-1251"> é',
        "# coding: cp1250\na: é",
        "a: +AOk- ~{<:Ky~}",
    ],
)
def test_utf_8_that_looks_like_something_else_is_still_utf_8(text):
    document = read(text.encode())
    assert (document.data, document.warnings) == (read(text).data, ())


def test_standings_say_which_code_page_was_guessed():
    results = "first,second,score\n{},{},1-0\n".format(*CODE_PAGES["Windows-1251"])
    table = standings_from(results.encode("cp1251"), {})
    assert [row["name"] for row in table["items"]] == CODE_PAGES["Windows-1251"]
    assert ["Windows-1251" in message for message in _guesses(table)] == [True]


@pytest.mark.parametrize(
    ("name", "lead"),
    [("scenario.yaml", "This"), ("units.csv", "This"), ("rules.yaml", "In units.csv")],
)
def test_a_guess_is_told_once_for_any_file_that_is_validated(name, lead, tmp_path):
    files = {
        "scenario.yaml": f"# Café\n{SCENARIO}",
        "units.csv": "id,name,morale\npolice_riot,Compagnie de sécurité,6\n",
        "rules.yaml": "id: mine\nname: Mine\nextends: standard\nunits_csv: units.csv\n",
    }
    for each, text in files.items():
        (tmp_path / each).write_bytes(text.encode("cp1252"))
    validation = riotact.validate(tmp_path / name)
    assert validation["errors"] == []
    (message,) = _guesses(validation)
    assert message.startswith(lead) and "Windows-1252" in message


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(UnreadableDocument, match="not text"):
        read(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")


def test_an_empty_file_is_an_empty_text():
    assert decode(b"", 100) == ("", [])
