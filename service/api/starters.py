"""The commented documents that a designer starts from."""

from flask import Response

from scenarios.authoring.starters import starter
from service.api.call import Call
from service.api.documents import unknown
from service.api.routes import Access, Route, Section

section = Section("Starters", "Commented documents to start from.")

NAMES = ["scenario", "campaign", "ruleset"]
YAML = "application/yaml"


@section.add(Route("GET", "/starters/<id>", None, access=Access.OPEN, files=[YAML]))
def get_starter(call: Call, name: str) -> Response:
    """Fetch a commented document to start from

    The id is `scenario`, `campaign` or `ruleset`. The first two are what `riotact new` writes.
    """
    if name.lower() not in NAMES:
        raise unknown("starter", name, NAMES)
    return Response(starter(name.lower()), mimetype=YAML)
