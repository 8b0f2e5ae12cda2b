"""A field that people may also write in a shorter way."""

from collections.abc import Callable
from typing import Any

from marshmallow import fields

from riotact.engine.plain import Json

TEXT: Json = {"type": "string"}


class Shorthand(fields.Field[Any]):
    """`expand` turns what was written into what `full` loads. `forms` has the JSON Schema of each
    shorter way."""

    def __init__(
        self,
        full: fields.Field[Any],
        expand: Callable[[Any], object],
        forms: list[Json],
        description: str,
    ) -> None:
        super().__init__(metadata={"description": description})
        self.full, self.expand, self.forms = full, expand, forms

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.full.deserialize(self.expand(value))
