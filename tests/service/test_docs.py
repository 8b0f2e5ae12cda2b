"""The OpenAPI description and the docs page."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator
from playwright.sync_api import expect, sync_playwright

from tests.service.contract import OPERATIONS, SPEC, SPEC_FILE, validator

GUIDE = (SPEC_FILE.parent / "docs" / "api.md").read_text("utf-8")
EXAMPLES = {
    path: content
    for _, path, operation in OPERATIONS
    for content in operation.get("requestBody", {}).get("content", {}).values()
    if "example" in content and "{id}" not in path
}


def test_the_committed_description_is_what_the_code_generates():
    generated = subprocess.check_output([sys.executable, "-P", "-m", "riotact.service.api"])
    assert generated == SPEC_FILE.read_bytes(), "run: python -m riotact.service.api > openapi.yaml"


def test_the_description_is_valid():
    assert list(OpenAPIV31SpecValidator(SPEC).iter_errors()) == []


def test_the_description_is_served(anonymous):
    assert anonymous.get("/openapi.yaml").content == SPEC_FILE.read_bytes()
    assert anonymous.get("/openapi.json").json() == SPEC


@pytest.mark.parametrize("path", EXAMPLES)
def test_each_example_fits_its_schema_and_works(server, path):
    example = EXAMPLES[path]["example"]
    validator(EXAMPLES[path]["schema"]).validate(example)
    with server.admin() as admin:
        answer = admin.post(server.url + path, json=example)
        assert answer.is_success, answer.text
        assert answer.json().get("errors", []) == []
        if answer.status_code == 202:
            admin.result(answer.json()["id"])


def test_a_ruleset_that_extends_another_need_not_be_whole():
    body = SPEC["paths"]["/v1/rulesets"]["post"]["requestBody"]["content"]["application/json"]
    inline = SPEC["components"]["schemas"]["Scenario"]["properties"]["ruleset"]
    for schema in body["schema"], inline:
        fits = Draft202012Validator({**schema, **SPEC}).is_valid
        assert fits({"extends": "standard", "night": {"sight": 2}})
        assert not fits({"name": "Half", "night": {"sight": 2}})


def test_event_types_order_types_and_error_codes_are_open_sets():
    schemas = SPEC["components"]["schemas"]
    later_order = {"scenario": "demonstration", "orders": [{"type": "parley"}]}
    assert Draft202012Validator({**schemas["Record"], **SPEC}).is_valid(later_order)
    for name, field in ("Event", "type"), ("Refusal", "code"), ("Fault", "code"):
        assert schemas[name]["properties"][field]["type"] == "string"
        assert "enum" not in schemas[name]["properties"][field]


def test_the_first_job_in_the_guide_runs_as_written(server, tmp_path):
    said = server.follow(GUIDE.replace("games: 200", "games: 2"), tmp_path)
    assert json.loads(said)["games"] == 2


def test_the_guide_has_each_error_code_under_its_status():
    source = "".join(file.read_text("utf-8") for file in SPEC_FILE.parent.glob("service/*/*.py"))
    raised = re.findall(r'Problem(?:\.listing)?\(\s*(\d+),\s*"(\w+)"', source)
    raised += [("409", code) for code in re.findall(r'Declined\(\s*"(\w+)"', source)]
    assert len(set(raised)) > 30
    for status, code in raised:
        assert re.search(rf"^\|[^|]*{status}.*`{code}`", GUIDE, re.M), (status, code)


def test_the_guide_marks_the_routes_that_need_no_key():
    table = GUIDE.partition("## Routes")[2].partition("\n## ")[0]
    named = re.findall(r"`(?:[A-Z]+ )?(/[\w/{}-]+)`(†?)", table)
    open_paths = {path for _, path, operation in OPERATIONS if {} in operation["security"]}
    marked = {f"/v1{path}" for path, mark in named if mark}
    assert marked and marked <= open_paths
    assert {f"/v1{path}" for path, _ in named if path not in ("/v1", "/docs")} <= set(SPEC["paths"])


def test_the_docs_page_works_with_nothing_from_elsewhere(server):
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    groups = Counter(tag for _, _, operation in OPERATIONS for tag in operation["tags"])
    asked, errors = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(f"{server.url}/docs")
        expect(page.locator(".opblock-tag")).to_have_count(len(groups), timeout=60_000)
        for name, operations in groups.items():
            heading = page.locator(f'.opblock-tag[data-tag="{name}"]')
            heading.dispatch_event("click")
            expect(page.locator(".opblock")).to_have_count(operations)
            heading.dispatch_event("click")
        page.get_by_role("link", name="Validation", exact=True).click()
        page.get_by_text("Check a force and count its points").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text(
            '"valid": true', timeout=60_000
        )
    assert errors == []
    assert [url for url in asked if not url.startswith((server.url, "data:", "blob:"))] == []
