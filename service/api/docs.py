"""The docs page and the OpenAPI description, served with nothing from elsewhere."""

from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, jsonify, redirect, send_file
from werkzeug import Response as Redirect

from riotact.engine.plain import Json
from riotact.service.api.answers import PREFIX
from riotact.service.api.openapi import as_yaml

PAGES = Path(__file__).with_name("pages")
SWAGGER_UI = Path(flask_swagger_ui.__file__).with_name("dist")
POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"


def docs(description: Json) -> Blueprint:
    pages = Blueprint("docs", __name__, static_folder=SWAGGER_UI, static_url_path="/docs/swagger")
    yaml = cache(lambda: as_yaml(description))

    @pages.get(f"{PREFIX}/", strict_slashes=False)
    @pages.get(f"{PREFIX}/docs")
    def home() -> Redirect:
        return redirect("/docs")

    @pages.get("/docs")
    @pages.get("/docs/<any('docs.js', 'docs.css'):name>")
    def page(name: str = "docs.html") -> Response:
        response = send_file(PAGES / name)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    @pages.get("/openapi.json")
    @pages.get(f"{PREFIX}/openapi.json")
    def openapi_json() -> Response:
        return jsonify(description)

    @pages.get("/openapi.yaml")
    @pages.get(f"{PREFIX}/openapi.yaml")
    def openapi_yaml() -> Response:
        return Response(yaml(), mimetype="application/yaml")

    return pages
