"""The schemas that document a live game's answers."""

from marshmallow import fields

from riotact.scenarios.schemas.alternatives import Tagged
from riotact.service.api.schemas.common import Page, always
from riotact.service.api.schemas.derived import page_of, schema_of
from riotact.service.api.schemas.game_requests import PLAYER_ORDERS
from riotact.service.api.schemas.rulings import EventSchema
from riotact.service.games import answers

GameSchema = schema_of(answers.GameView)
NewGameSchema = schema_of(answers.NewGameView)
PlayedSchema = schema_of(answers.PlayedView)
IgnoredSchema = schema_of(answers.IgnoredView)


def _orders(description: str) -> fields.List[dict[str, object]]:
    return fields.List(Tagged("type", PLAYER_ORDERS), **always(description))


GamePageSchema = page_of(answers.GameSummaryView, "Newest first.", name="Game")


class DryRunSchema(schema_of(answers.DryRunView)):  # type: ignore[misc]
    orders = _orders("As they were understood, with the path of each move that was tried.")


class LegalPageSchema(Page):
    items = _orders("Each can be sent as it is. `standing` and `resign` are open, but not listed.")
    reachable = fields.Dict(
        fields.String(), fields.List(fields.String()), **always("Where each unit can move to.")
    )


EventPageSchema = page_of(EventSchema)
