"""One page of a list, as the API answers it and the commands read it."""

from typing import Annotated, Generic, TypedDict, TypeVar

T = TypeVar("T")
Cursor = Annotated[str | None, "Send it as `cursor`. Null at the end."]


class Page(TypedDict, Generic[T]):
    items: list[T]
    next_cursor: Cursor
