"""Swapping the code that `riotact serve` prints for a key."""

from riotact.service.api.answers import WithSecret
from riotact.service.api.call import Call
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.common import NewKeySchema
from riotact.service.api.schemas.requests import SignInSchema
from riotact.service.store import sign_in

section = Section("Signing in", "`riotact serve` prints a link whose code is good for one key.")


@section.add(
    Route(
        "POST",
        "/sign-in",
        NewKeySchema,
        access=Access.OPEN,
        body=SignInSchema,
        secret=True,
        problems={410: "The code is spent, expired or unknown.", 422: "The body has faults."},
    )
)
def redeem_code(call: Call, body: dict[str, str]) -> WithSecret:
    """Swap a one-time code for a new key

    A code lasts 24 hours. The key is an ordinary one, which the admin key can revoke.
    """
    made = sign_in.redeem(call.store.redis, body["code"])
    if made is None:
        detail = (
            "This sign-in link has been used already, or is over a day old. "
            "Restart `riotact serve` for a new one, or use a key."
        )
        raise Problem(410, "code_spent", detail)
    return WithSecret(*made)
