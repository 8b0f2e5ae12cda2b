"""Why a live game cannot do something just now. Breaking the rules is `OrdersRefused`."""


class Declined(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
