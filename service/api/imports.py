"""Reading files that VASSAL wrote."""

from riotact.exporters.vassal.importing import KINDS, ImportData, import_game
from riotact.exporters.vassal.reading import FILE_BYTES
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import Choice, Id, Strict, Text
from riotact.service.api import intake
from riotact.service.api.call import BINARY, Call
from riotact.service.api.routes import Route, Section
from riotact.service.api.schemas.derived import schema_of

section = Section("Imports", "Saves and logs from a riotact module in VASSAL. Nothing is stored.")


class ImportQuery(Strict):
    kind = Choice(
        KINDS, metadata={"description": "A scenario for a save and a record for a log, if absent."}
    )
    scenario = Text(
        200, metadata={"description": "The id of the one that it was made from, if not its own."}
    )
    side = Id(metadata={"description": "Whose log it is, if its stamp does not say."})


@section.add(
    Route(
        "POST",
        "/imports",
        schema_of(ImportData),
        query=ImportQuery,
        uploads=[BINARY],
        max_bytes=FILE_BYTES,
        reads_only=True,
        problems={
            400: "The body is not a saved game or log, or is damaged.",
            413: f"The file is over {FILE_BYTES:,} bytes, or unpacks to far more.",
            415: "The body is declared to be a form, or something else that VASSAL does not write.",
            422: "It is from another module or scenario, or the query has faults.",
        },
    )
)
def import_file(call: Call) -> ImportData:
    """Turn a `.vsav` into a scenario or position, or a `.vlog` into a record of its orders

    Send the file itself as the body, or a ZIP file of one game's logs.
    Players' passwords in it are dropped unread.
    """
    query = call.query
    source = Document(query["scenario"]) if "scenario" in query else None
    content, kind, side = call.body, query.get("kind"), query.get("side")
    with intake.bounded("Use `riotact import`."):
        return import_game(content, kind, source, side, call.catalogue)
