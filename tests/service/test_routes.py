"""A route is one file, and its declaration does what it documents."""

import sys

import pytest

from riotact.engine.budget import spend
from riotact.service import api as package
from riotact.service.api import app, sections
from riotact.service.settings import Settings

MODULE = '''
from riotact.scenarios.schemas.fields import Strict, Whole
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Route, Section

section = Section("Banners", "What a crowd carries.")


class BannerSchema(Strict):
    poles = Whole(1, 4, load_default=2)


def find(call, crowd):
    if crowd != "big":
        raise Problem(404, "not_found", "There is no such crowd.")
    return {"crowd": crowd}


@section.add(
    Route(
        "POST", "/crowds/<id>/banners", {"type": "object"}, 201, find=find, body=BannerSchema,
        optional_body=True, tagged=True, location="/crowds/{crowd}/banners/{poles}", secret=True,
    )
)
def raise_banner(call, crowd, body):
    """Raise a banner"""
    body["poles"] += 1
    if not raced:  # lose a race once, so that the view is run again
        raced.append(True)
        call.pipe.watch("banners")
        call.store.redis.set("banners", 1, ex=60)
        call.pipe.multi()
        call.pipe.delete("banners")
    return crowd | body


raced = []
'''
NAME = f"{package.__name__}.banners"


@pytest.fixture
def client(server, api, tmp_path, monkeypatch):
    (tmp_path / "banners.py").write_text(MODULE)
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
    monkeypatch.setattr(app, "SECTIONS", sections.find_sections())
    client = app.create_app(server.redis_url, Settings()).test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = api.headers["Authorization"]
    yield client
    del sys.modules[NAME], package.banners


def test_a_new_file_is_served_and_documented_as_it_declares(client):
    made = client.post("/v1/crowds/big/banners", json={"poles": "3"})
    assert (made.status_code, made.json) == (201, {"crowd": "big", "poles": 4})
    assert made.location == "/v1/crowds/big/banners/4"
    assert made.headers["ETag"] and made.cache_control.no_store
    assert client.post("/v1/crowds/big/banners").json["poles"] == 3
    assert client.get("/openapi.json").json["tags"][-1]["name"] == "Banners"


def test_a_missing_thing_is_reported_before_a_faulty_body(client):
    assert client.post("/v1/crowds/small/banners", data="poles: 9").status_code == 404
    faulty = client.post("/v1/crowds/big/banners", data="\npoles: 9")
    assert faulty.status_code == 422
    assert [(each["path"], each["line"]) for each in faulty.json["errors"]] == [("/poles", 2)]


def test_a_request_leaves_no_budget_of_work_to_its_thread(client):
    """This route first reads its body inside a budget of its own."""
    assert client.post("/v1/texts", data=b"abc").json["text"] == "abc"
    spend(1 << 61)


def test_every_route_that_makes_something_is_held_to_the_limits():
    routes = [route for section in sections.SECTIONS for route in section.routes]
    assert {route.adds for route in routes if route.status == 201} == {True}
    assert {route.starts_job for route in routes if route.status == 202} == {True}
