"""Swapping the code that `riotact serve` prints for a key."""

from riotact.scenarios.schemas.fields import Strict, Text
from riotact.service.api.call import Call
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import schema_of
from riotact.service.store import sign_in
from riotact.service.store.keys import NewKey

section = Section("Signing in", "`riotact serve` prints a link whose code is good for one key.")


class SignInSchema(Strict):
    code = Text(100, required=True, metadata={"description": "From the link's fragment."})


@section.add(
    Route(
        "POST",
        "/sign-in",
        schema_of(NewKey),
        access=Access.OPEN,
        body=SignInSchema,
        secret=True,
        problems={410: "The code is spent, expired or unknown.", 422: "The body has faults."},
    )
)
def redeem_code(call: Call, body: dict[str, str]) -> NewKey:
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
    return made
