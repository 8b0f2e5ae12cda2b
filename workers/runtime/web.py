"""The API under gunicorn. The supervisor runs this module, with a socket and settings."""

import contextlib
import gc
import json
import logging
import os
import resource
import socket
import sys
from http import HTTPStatus
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.http.errors import ParseException

from riotact.data.limits import BATCH_BYTES
from riotact.service import logs
from riotact.service.api.app import create_app
from riotact.service.api.polling import WAITERS
from riotact.service.api.problems import MEDIA_TYPE, Problem
from riotact.service.settings import Settings
from riotact.workers.runtime.heartbeat import answering_pings

PROCESSES = 2
SPARE_THREADS = 16  # always free of long polls
CONNECTIONS = 4000  # to each process, idle ones included
DISCARD_SECONDS = 2
BLOCK_BYTES = 64 * 1024


class OurLog(Logger):  # type: ignore[misc]  # gunicorn has no types
    """gunicorn's own messages, in our form."""

    def setup(self, cfg: object) -> None:
        self.error_log.setLevel(logging.WARNING)
        self.error_log.propagate = True
        self.error_log.addFilter(_without_request)


def _without_request(record: logging.LogRecord) -> bool:
    """gunicorn quotes a malformed request, secret and all."""
    if str(record.msg).startswith(("Invalid request", "Error handling request")):
        record.msg, record.args = "A request could not be read or answered as HTTP.", ()
    return True


class Web(BaseApplication):  # type: ignore[misc]  # gunicorn has no types
    def load_config(self) -> None:
        settings = {
            "bind": f"fd://{sys.argv[1]}",
            "workers": PROCESSES,
            "worker_class": "gthread",
            "threads": WAITERS + SPARE_THREADS,
            "worker_connections": CONNECTIONS,
            "preload_app": True,
            "keepalive": 30,
            "timeout": 120,
            "graceful_timeout": 1,
            "logger_class": OurLog,
            "control_socket_disable": True,
            "post_request": _discard_unread_body,
        }
        for name, value in settings.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        settings = Settings(**json.loads(sys.argv[2]))
        app = create_app(os.environ["RIOTACT_REDIS_URL"], settings)
        gc.freeze()  # a full collection of all that was imported would hold up requests
        return answering_pings(app)


def _write_problem(connection: socket.socket, status: int, reason: str, message: str) -> None:
    """In place of gunicorn's page of HTML, for a request that never reaches Flask."""
    code = "internal_error" if status == HTTPStatus.INTERNAL_SERVER_ERROR else "bad_http"
    body = json.dumps(Problem(status, code, message or reason).to_json())
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\n"
    util.write_nonblock(connection, f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())


def _discard_unread_body(worker: object, request: Any, environ: WSGIEnvironment, _: object) -> None:
    """Hanging up on a client that is still sending would lose it the answer that says why."""
    with contextlib.suppress(OSError, KeyError, ParseException):
        environ["gunicorn.socket"].settimeout(DISCARD_SECONDS)
        for _ in range(2 * BATCH_BYTES // BLOCK_BYTES):
            if not request.body.read(BLOCK_BYTES):
                return


def _allow_many_sockets() -> None:
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS if most == resource.RLIM_INFINITY else min(most, 2 * CONNECTIONS)
    if usual != resource.RLIM_INFINITY and usual < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


if __name__ == "__main__":
    logs.start()
    _allow_many_sockets()
    util.write_error = _write_problem  # gunicorn has no setting for it
    Web().run()
