"""The documents that a designer starts from."""

import pytest

from scenarios.authoring.starters import starter
from tests.service.harness import problem


@pytest.mark.parametrize(
    ("name", "kind"),
    [("scenario", "scenarios"), ("Campaign", "scenarios"), ("ruleset", "rulesets")],
)
def test_a_starter_needs_no_key_keeps_its_comments_and_is_valid(anonymous, name, kind):
    text = anonymous.get(f"/starters/{name}").text
    assert text == starter(name.lower())
    assert anonymous.post(f"/{kind}/validate", content=text).json()["errors"] == []


def test_an_unknown_starter_gets_a_hint(anonymous):
    assert "'campaign'?" in problem(anonymous.get("/starters/campain"), 404)["detail"]
