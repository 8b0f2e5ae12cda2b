"""The Flask application."""

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api.allowances import Pacer
from service.api.docs import docs
from service.api.observing import Observed
from service.api.openapi import register
from service.api.problems import answer_errors
from service.api.sections import SECTIONS
from service.api.web import web
from service.settings import Settings
from service.store import Store
from service.store.connection import connect

EXPOSED_HEADERS = ["Content-Disposition", "ETag", "Idempotent-Replayed", "Location", "Retry-After"]
EXPOSED_HEADERS += ["WWW-Authenticate", "X-Request-Id"]


class InOrderJson(DefaultJSONProvider):
    sort_keys = False


def create_app(redis_url: str, settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.json = InOrderJson(app)
    app.url_map.merge_slashes = False
    app.extensions["store"] = Store(connect(redis_url))
    app.extensions["settings"] = settings
    app.extensions["pacer"] = Pacer(settings.requests_per_minute)
    app.register_blueprint(docs(register(app, SECTIONS)))
    app.register_blueprint(web)
    answer_errors(app)
    app.after_request(_forbid_sniffing)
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
