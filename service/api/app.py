"""The Flask application."""

import re

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from riotact.service.api.allowances import RateLimiter
from riotact.service.api.docs import docs
from riotact.service.api.observing import RequestLogger
from riotact.service.api.openapi import register
from riotact.service.api.problems import answer_errors
from riotact.service.api.sections import SECTIONS
from riotact.service.api.web import web
from riotact.service.settings import Settings
from riotact.service.store import Store
from riotact.service.store.connection import connect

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
    app.extensions["rate_limiter"] = RateLimiter(settings.requests_per_minute)
    app.register_blueprint(docs(register(app, SECTIONS)))
    app.register_blueprint(web)
    answer_errors(app)
    app.after_request(_forbid_sniffing)
    if origins := [_exactly(origin) for origin in settings.cors_origins]:
        CORS(app, resources="/v1/*", origins=origins, expose_headers=EXPOSED_HEADERS, max_age=3600)
    app.wsgi_app = RequestLogger(app.wsgi_app)  # type: ignore[method-assign]
    # Some proxies add to a header and some pass it on, and ProxyFix ignores one with too few
    # values. So each count is tried in turn, and the furthest value that is to be believed wins.
    for hops in range(settings.proxies, 0, -1):
        app.wsgi_app = ProxyFix(app.wsgi_app, hops, hops, hops)  # type: ignore[method-assign]
    return app


def _exactly(origin: str) -> str | re.Pattern[str]:
    """Match only this origin. flask-cors would take the brackets of IPv6 for a pattern."""
    return origin if origin == "*" else re.compile(re.escape(origin) + r"\Z", re.IGNORECASE)


def _forbid_sniffing(response: Response) -> Response:
    """Stop a browser from taking an answer, which may repeat users' text, for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
