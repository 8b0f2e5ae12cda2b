"""The caller's own affairs, and claiming and reissuing tokens."""

from typing import Annotated, TypedDict

from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas.fields import Whole
from riotact.service.api.allowances import quota_bytes, settings
from riotact.service.api.answers import etag_of, is_news
from riotact.service.api.call import Call, unknown_secret
from riotact.service.api.changes import check_unguessable
from riotact.service.api.paging import page_size
from riotact.service.api.polling import long_poll
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import schema_of
from riotact.service.api.schemas.requests import PAGE_ITEMS, WaitQuery, page_limit
from riotact.service.api.tournaments.access import transaction_for
from riotact.service.api.tournaments.entrants import allow_reissue
from riotact.service.members import seats
from riotact.service.store import tournaments, usage
from riotact.service.store.feeds import NoticeView, feed_topic
from riotact.service.store.keys import Key, KeyView
from riotact.service.store.tokens import NewToken, Token, TokenView

section = Section("You", "A token takes one part in one thing, such as a side in a game.")


class Me(TypedDict):
    key: Annotated[KeyView | None, "Null if you sent a token."]
    token: Annotated[TokenView | None, "Null if you sent a key."]
    awaited: Annotated[list[NoticeView], "All that waits for you, the earliest deadline first."]


class ChangePage(TypedDict):
    items: Annotated[
        list[NoticeView], "Oldest first. Only the latest change to each thing is listed."
    ]
    next_cursor: Annotated[str, "Send it as `after`. A feed has no end."]


class ChangesQuery(WaitQuery):
    after = Whole(
        0, 2**53, metadata={"type": "string", "description": "The last `next_cursor` that you had."}
    )
    limit = page_limit(PAGE_ITEMS)


class Usage(TypedDict):
    stored_bytes: int
    quota_bytes: Annotated[int, "From here on, nothing new can be stored."]
    unfinished_jobs: int
    max_unfinished_jobs: int
    requests_per_minute: int


@section.add(Route("GET", "/me", schema_of(Me), access=Access.ANY, query=WaitQuery, tagged=True))
def get_me(call: Call) -> Me:
    """Learn who you are, what you must do and by when

    With `wait` and `If-None-Match`, the answer comes at the first change.
    """

    def read() -> Me:
        bearer = call.bearer
        held = seats.held(call.store, bearer.id) if isinstance(bearer, Key) else []
        return {
            "key": bearer.to_json() if isinstance(bearer, Key) else None,
            "token": bearer.to_json() if isinstance(bearer, Token) else None,
            "awaited": call.store.feeds.duties(bearer.id, *(token.id for token in held)),
        }

    return long_poll(call, [feed_topic(call.caller)], read, lambda me: is_news(etag_of(me)))


@section.add(Route("GET", "/me/usage", schema_of(Usage)))
def get_usage(call: Call) -> Usage:
    """Read your key's limits, and how near it is to them"""
    return {
        "stored_bytes": usage.stored_bytes(call.store.redis, call.key.id),
        "quota_bytes": quota_bytes(call.key),
        "unfinished_jobs": call.store.jobs.unfinished(call.key.id),
        "max_unfinished_jobs": settings().unfinished_jobs,
        "requests_per_minute": settings().requests_per_minute,
    }


@section.add(Route("GET", "/changes", schema_of(ChangePage), access=Access.ANY, query=ChangesQuery))
def list_changes(call: Call) -> ChangePage:
    """Follow everything of yours in one feed

    With `wait`, the answer comes as soon as there is a change. A cursor never expires.
    """
    notices, cursor = long_poll(
        call,
        [feed_topic(call.caller)],
        lambda: call.store.feeds.after(call.caller, call.query.get("after", 0), page_size(call)),
        lambda found: bool(found[0]),
    )
    return ChangePage(items=notices, next_cursor=str(cursor))


@section.add(
    Route(
        "POST",
        "/me/claim",
        schema_of(NewToken),
        access=Access.TOKEN,
        spends_secret=True,
        secret=True,
        problems={400: "The Idempotency-Key could be guessed.", 409: "It is a spectators' token."},
    )
)
def claim_token(call: Call) -> NewToken:
    """Swap your token for one that its issuer never sees

    The old secret stops working. Send a random `Idempotency-Key` of 16 characters or more, and
    the old secret can still fetch this answer if it is lost on the way.
    """
    held = call.token
    if held.shared:
        raise Problem(409, "shared_token", "Others bear this token too, so it cannot be claimed.")
    check_unguessable("whoever gave you the token")
    if call.store.tokens.watch(call.pipe, held.id) != held:
        raise unknown_secret()
    call.pipe.multi()
    return _with_secret(*call.store.tokens.claim(call.pipe, held))


@section.add(
    Route(
        "POST",
        "/tokens/<id>/reissue",
        schema_of(NewToken),
        secret=True,
        problems={409: "The seat is another member's."},
    )
)
def reissue_token(call: Call, token_id: str) -> NewToken:
    """Replace a lost token that you issued

    The old secret stops working. The other players see that the token was reissued, and a
    tournament logs it.
    """
    token = call.store.tokens.watch(call.pipe, token_id.lower())
    if token is None or token.owner != call.key.id:
        raise Problem(404, "not_found", f"You have issued no token {quoted(token_id)}.")
    if token.resource.startswith(tournaments.KIND):
        with transaction_for(call, token.resource) as txn:
            allow_reissue(call, txn.tournament, token)
    else:
        seats.check_may_reissue(call.store, call.key, token)
        call.pipe.multi()
    return _with_secret(*call.store.tokens.reissue(call.pipe, token))


def _with_secret(token: Token, secret: str) -> NewToken:
    return {**token.to_json(), "secret": secret}
