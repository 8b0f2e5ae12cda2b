"""The Flask application."""

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api import (
    authoring,
    imports,
    lab,
    pictures,
    replays,
    riots,
    rules,
    sign_in,
    standings,
    starters,
)
from service.api.allowances import Pacer
from service.api.callers import callers
from service.api.docs import docs
from service.api.documents import rulesets, scenarios
from service.api.games import games
from service.api.health import health
from service.api.jobs import jobs
from service.api.keys import keys
from service.api.observing import Observed
from service.api.odds import odds
from service.api.openapi import register
from service.api.packages import packages
from service.api.playing import playing
from service.api.problems import answer_errors
from service.api.routes import Section
from service.api.tournaments import SECTIONS as TOURNAMENTS
from service.api.usage import usage
from service.api.validation import validation
from service.api.vassal import vassal
from service.api.web import web
from service.api.work import work
from service.settings import Settings
from service.store import Store
from service.store.connection import connect

SECTIONS: tuple[Section, ...] = (validation, work, jobs, games, playing, odds, vassal, callers)
SECTIONS += (*TOURNAMENTS, scenarios, rulesets, packages, usage, keys, health)
SECTIONS += (riots.section, imports.section, standings.section, authoring.section, lab.section)
SECTIONS += (pictures.section, replays.section, rules.section, sign_in.section, starters.section)

EXPOSED_HEADERS = ["Content-Disposition", "ETag", "Idempotent-Replayed", "Location", "Retry-After"]
EXPOSED_HEADERS += ["WWW-Authenticate", "X-Request-Id"]


class InOrderJson(DefaultJSONProvider):
    sort_keys = False


def create_app(redis_url: str, settings: Settings | None = None) -> Flask:
    settings = settings or Settings()
    app = Flask(__name__, static_folder=None)
    app.json = InOrderJson(app)
    app.url_map.merge_slashes = False
    app.extensions["store"] = Store(connect(redis_url))
    app.register_blueprint(docs(register(app, SECTIONS)))
    app.register_blueprint(web)
    answer_errors(app)
    app.after_request(_forbid_sniffing)
    app.extensions.update(settings=settings, pacer=Pacer(settings.requests_per_minute))
    if origins := [origin.rstrip("/") for origin in settings.cors_origins]:
        CORS(app, resources="/v1/*", origins=origins, expose_headers=EXPOSED_HEADERS, max_age=3600)
    app.wsgi_app = Observed(app.wsgi_app)  # type: ignore[method-assign]
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, hops, hops, hops)  # type: ignore[method-assign]
    return app


def _forbid_sniffing(response: Response) -> Response:
    """Answers repeat users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
