"""Talking to a server, for the commands that drive an event on one."""

import json
import secrets
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

import typer

from riotact.cli.tournament.options import COMMAND
from riotact.engine.plain import Json
from riotact.scenarios.faults import Fault, pointer
from riotact.scenarios.reader import Document
from riotact.terminal import err, show_faults, stop
from riotact.tournaments.fields import name_key

TRIES = 4
PAUSE_SECONDS = 2

Source = tuple[Path, Document]  # what a body was made from, to give its faults their lines


class Client:
    """Paths are given in parts, and lie under the tournament if there is one."""

    def __init__(self, server: str, key: str | None, tournament: str | None = None) -> None:
        self.server = (server if "://" in server else f"http://{server}").rstrip("/")
        if not self.server.startswith(("http://", "https://")):
            stop(COMMAND, f"{server} is not an http or https address.")
        self._key = (key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            stop(COMMAND, "That is not a key: it has characters that no key has.")
        self._under = ("tournaments", tournament) if tournament else ()

    def untied(self) -> "Client":
        """The same caller, for paths outside the tournament."""
        return Client(self.server, self._key)

    def get(self, *path: object, **query: object) -> Json:
        return self.send("GET", path, query=query)

    def every(self, *path: object, **query: object) -> Iterator[Json]:
        while True:
            page = self.get(*path, **query)
            yield from page["items"]
            if page["next_cursor"] is None:
                return
            query["cursor"] = page["next_cursor"]

    def entrant(self, name: str) -> Json:
        """A path cannot carry a name that has a slash in it."""
        listed = self.every("entrants", limit=1_000) if "/" in name else ()
        found = (each for each in listed if name_key(each["name"]) == name_key(name))
        return next(found, None) or self.get("entrants", name)

    def post(self, *path: object, body: object = None, source: Source | None = None) -> Json:
        return self.send("POST", path, body, source=source)

    def send(
        self,
        method: str,
        path: tuple[object, ...],
        body: object = None,
        query: Json | None = None,
        source: Source | None = None,
    ) -> Json:
        """A refusal ends the command. With an Idempotency-Key, trying again is safe."""
        parts = "/".join(quote(str(part), safe="") for part in (*self._under, *path))
        url = f"{self.server.removesuffix('/v1')}/v1/{parts}?{urlencode(query or {})}"
        headers = {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(16)}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        content = None if body is None else json.dumps(body).encode()
        status, text = self._exchange(method, url, headers, content)
        try:
            answer: Json = json.loads(text or "{}")
            if status < 300:
                return answer
            faults = [Fault(e["code"], e["path"], e["message"]) for e in answer["errors"]]
        except (ValueError, LookupError, TypeError):
            stop(COMMAND, f"{self.server} answered {status}, and not as a riotact server does.")
        if answer["code"] == "missing_key":
            stop(COMMAND, "This needs a key or a token. Give --key, or set RIOTACT_KEY.")
        if source and status == 422:
            show_faults(
                str(source[0]), [_located(each, source[1]) for each in faults], "error", err
            )
        else:
            show_faults(COMMAND, faults, "error", err)
        raise typer.Exit(1)

    def _exchange(
        self, method: str, url: str, headers: dict[str, str], content: bytes | None
    ) -> tuple[int, bytes]:
        from http.client import HTTPException  # these load TLS, which is slow
        from urllib import error, request

        tries = 0
        while True:
            tries += 1
            try:
                local = urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
                opener = request.build_opener(request.ProxyHandler({} if local else None))
                asking = request.Request(url, content, method=method)
                for name, value in headers.items():  # so that no redirect carries the key away
                    asking.add_unredirected_header(name, value)
                with opener.open(asking, timeout=90) as reply:
                    return reply.status, reply.read()
            except error.HTTPError as refusal:
                if refusal.code not in (429, 502, 503, 504) or tries == TRIES:
                    return refusal.code, refusal.read()
            except (OSError, HTTPException, ValueError) as fault:
                # Only what has been cut off half-way is worth waiting for.
                never_reached = tries == 1 and isinstance(fault, error.URLError | ValueError)
                if never_reached or tries == TRIES:
                    cause = getattr(fault, "reason", fault)
                    stop(COMMAND, f"{self.server} cannot be reached ({cause}). Is --server right?")
            time.sleep(PAUSE_SECONDS)


def _located(fault: Fault, document: Document) -> Fault:
    lines = {pointer(path): line for path, line in document.lines().items()}
    path = fault.path
    while path and path not in lines:
        path = path.rpartition("/")[0]
    return replace(fault, line=lines.get(path))
