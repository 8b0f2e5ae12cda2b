"""Notes on a field's type, from which the API's description is derived. A string in `Annotated`
is the field's description."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated


@dataclass(eq=False)
class OneOf:
    """The words that a string may be. Unless they are `closed`, a later release may add more."""

    words: Collection[str]
    closed: bool = False


@dataclass(frozen=True)
class Described:
    """A schema that describes the value already. It is named, as it may lie in a higher layer."""

    schema: str


DATE_TIME = object()
Timestamp = Annotated[str, DATE_TIME]
