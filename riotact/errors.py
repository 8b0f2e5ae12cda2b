"""The base of the errors that refuse a well-formed request."""


class Rejected(Exception):
    """A request cannot be met, and nothing has changed. `code` names the cause for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
