"""Faults that lie in a request or a file as a whole, and so have no path."""

from scenarios.faults import Fault, InvalidDocument


def invalid(code: str, message: str) -> InvalidDocument:
    return InvalidDocument([Fault(code, "", message)])
