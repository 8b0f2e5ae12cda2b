"""Indexes of ids, a page at a time. An id sorts by when it was made, so it is also a cursor."""

from redis import Redis

from riotact.service.store.connection import text


def newest_first(
    redis: Redis, index: str, before: str | None, limit: int
) -> tuple[list[str], str | None]:
    """A page of ids, and the cursor of the next."""
    newest = f"({before}" if before else "+"
    ids = [text(each) for each in redis.zrevrangebylex(index, newest, "-", 0, limit + 1)]
    return ids[:limit], ids[limit - 1] if len(ids) > limit else None
