"""Signing in."""

from scenarios.schemas.fields import Strict, Text


class SignInSchema(Strict):
    code = Text(100, required=True, metadata={"description": "From the link's fragment."})
