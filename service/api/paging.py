"""Lists, a page at a time."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from riotact.pages import Page
from riotact.service.api.call import Call
from riotact.service.api.schemas.requests import PAGE_ITEMS

T = TypeVar("T")


def page_size(call: Call, most: int = PAGE_ITEMS) -> int:
    return min(int(call.query["limit"]), most)


def page_by_id(call: Call, ids: Iterable[str], describe: Callable[[str], T]) -> Page[T]:
    """A page in order of id. The cursor is the last id seen, so changes never shift a page."""
    remaining = sorted(name for name in ids if name > call.query.get("cursor", ""))
    shown = remaining[: page_size(call)]
    cursor = shown[-1] if shown != remaining else None
    return Page(items=[describe(name) for name in shown], next_cursor=cursor)
