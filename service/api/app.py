"""The Flask application."""

from importlib import import_module
from importlib.util import find_spec

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider

from service.api.callers import callers
from service.api.docs import docs
from service.api.documents import rulesets, scenarios
from service.api.games import games
from service.api.health import health
from service.api.jobs import jobs
from service.api.keys import keys
from service.api.odds import odds
from service.api.openapi import register
from service.api.packages import packages
from service.api.playing import playing
from service.api.problems import answer_errors
from service.api.routes import Section
from service.api.tournaments import SECTIONS as TOURNAMENTS
from service.api.validation import validation
from service.api.vassal import vassal
from service.api.work import work
from service.store import Store
from service.store.connection import connect

SECTIONS: tuple[Section, ...] = (validation, work, jobs, games, playing, odds, vassal, callers)
SECTIONS += (*TOURNAMENTS, scenarios, rulesets, packages, keys, health)
SECTIONS += tuple(
    import_module(f"service.api.{name}").section
    for name in ("riots", "imports", "standings", "authoring", "lab")
    if find_spec(f"service.api.{name}")
)


class InOrderJson(DefaultJSONProvider):
    sort_keys = False


def create_app(redis_url: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.json = InOrderJson(app)
    app.url_map.merge_slashes = False
    app.extensions["store"] = Store(connect(redis_url))
    app.register_blueprint(docs(register(app, SECTIONS)))
    answer_errors(app)
    app.after_request(_forbid_sniffing)
    return app


def _forbid_sniffing(response: Response) -> Response:
    """Answers repeat users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
