"""The log: a JSON object on each line, and never a secret."""

import contextlib
import json
import logging
import os
import re
import sys
import time
from logging.handlers import WatchedFileHandler
from pathlib import Path

from riotact.stamps import timestamp

FILE_VARIABLE = "RIOTACT_LOG_FILE"
STANDARD_ERROR = "-"
FILE_BYTES = 50_000_000
OLD_FILES = 4

# A key's or a token's secret, the password in a URL, and the command that redis-py quotes.
_SECRET = r"riotact_[\w-]{43}|(?<=://)[^/\s]*(?=@)|(?<=Command # )\d+ \(.*(?= of pipeline)"


class JsonLines(logging.Formatter):
    """A record's further fields come as `extra={"fields": {...}}`."""

    def __init__(self) -> None:
        super().__init__()
        admin_key = os.environ.get("RIOTACT_ADMIN_KEY", "").strip()
        self._secret = re.compile(_SECRET + (f"|{re.escape(admin_key)}" if admin_key else ""))

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": timestamp(record.created),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": self._secret.sub("[secret]", record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self._secret.sub("[secret]", self.formatException(record.exc_info))
        return json.dumps(line)


class RequestLog:
    """Its lines are written straight to the file: `logging` would cost several times as much."""

    def __init__(self) -> None:
        self._path = os.environ.get(FILE_VARIABLE) or STANDARD_ERROR
        self._file = 2 if self._path == STANDARD_ERROR else self._open()
        self._opened_at = time.monotonic()

    def write(self, line: bytes) -> None:
        with contextlib.suppress(OSError):  # a full disk must not fail the request
            if self._path != STANDARD_ERROR and time.monotonic() > self._opened_at + 1:
                self._opened_at = time.monotonic()
                fresh = self._open()  # the file may have been rotated
                os.dup2(fresh, self._file, inheritable=False)
                os.close(fresh)
            os.write(self._file, line)

    def _open(self) -> int:
        return os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)


def start() -> None:
    """Log to the file, if there is one. Warnings and errors go to standard error in any case."""
    path = os.environ.get(FILE_VARIABLE) or STANDARD_ERROR
    handlers: list[logging.Handler] = [logging.StreamHandler(sys.stderr)]
    if path != STANDARD_ERROR:
        handlers[0].setLevel(logging.WARNING)
        handlers.append(WatchedFileHandler(path))
    for handler in handlers:
        handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.INFO, handlers=handlers, force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # on a full disk


def rotate(file: Path, most: int = FILE_BYTES) -> None:
    """Move a full file aside. Those who write to it soon begin a new one."""
    with contextlib.suppress(OSError):
        if file.stat().st_size > most:
            names = [file, *(Path(f"{file}.{n}") for n in range(1, OLD_FILES + 1))]
            for n in reversed(range(OLD_FILES)):
                if names[n].exists():
                    names[n].replace(names[n + 1])
            file.touch(0o600)
