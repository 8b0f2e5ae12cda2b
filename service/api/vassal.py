"""Playing a live game in VASSAL: a log as a submission, and the log to open next."""

from flask import Response

from riotact.data.records import OrderData
from riotact.engine.budget import unlimited
from riotact.exporters.vassal.games import MEDIA_TYPE, narrated, saved_game
from riotact.exporters.vassal.submissions import read_orders
from riotact.exporters.vassal.survey import Ignored
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.reader import Document
from riotact.service.api import intake, seating
from riotact.service.api.answers import download
from riotact.service.api.call import BINARY, Call
from riotact.service.api.replays import TOO_LONG
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.game_requests import GameExportQuery
from riotact.service.games.replays import affordable_steps
from riotact.service.games.views import Viewer
from riotact.service.store.game import Seat, StoredGame
from riotact.stamps import slug

section = Section(
    "VASSAL", "Send a `.vlog` or a `.vsav` to a game's `/orders`, and fetch the reply."
)

UPLOADS = (BINARY,)
_ZIP = b"PK\x03\x04"


def submitted(call: Call, game: StoredGame, seat: Seat) -> tuple[list[OrderData], list[Ignored]]:
    """The orders in the body, whatever its format, and what else a VASSAL file did."""
    if not call.body.startswith(_ZIP):
        return seating.read_orders(call.document, call.schema, seat.side)["orders"], []
    with unlimited():
        viewer = Viewer(call.store, game, seat)
    reading = read_orders(call.body, viewer.view, viewer.side, game.id)
    if not reading.orders:
        ignored = [Fault(each["code"], "", each["message"]) for each in reading.ignored]
        raise InvalidDocument([Fault("no_orders", "", "The file gives no orders."), *ignored])
    loaded = seating.read_orders(Document({"orders": reading.orders}), call.schema, seat.side)
    return loaded["orders"], reading.ignored


@section.add(
    Route(
        "GET",
        "/games/<id>/export",
        None,
        access=Access.ANY,
        find=seating.find_viewer,
        query=GameExportQuery,
        files=[MEDIA_TYPE],
        problems=TOO_LONG,
    )
)
def export_game(call: Call, viewer: Viewer) -> Response:
    """Fetch a game for VASSAL, as your side sees it

    A log shows all that has happened from your last submission on. Step to its end, play your
    turn, and send the result.
    """
    game, seat, kind = viewer.stored, viewer.seat, call.query["to"]
    if kind == "vsav":
        content = saved_game(viewer.view, viewer.side, game.id)
    else:
        after = call.query.get("after", seat.replied_to if seat else 0)
        with intake.bounded("Give a later `after`, or ask for `to=vsav`."):
            content = narrated(affordable_steps(viewer, after), viewer.side, game.id)
    parts = game.title, seat.side if seat else "spectator"
    name = f"{'-'.join(map(slug, parts))}-turn-{viewer.view.turn}.{kind}"
    return download(content, MEDIA_TYPE, name)
