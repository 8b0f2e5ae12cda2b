"""A message's body: standard JSON, or its sentence as Discord or Slack takes one.

The sentence holds names that users chose, so all of it is made plain text.
"""

import html
import json
import re
import unicodedata

import httpx

from riotact.service.store.webhook import DISCORD, SLACK, STANDARD, Payload
from riotact.service.webhooks.addresses import Target

LONGEST_SENTENCE = 900  # escaping may double it, and Discord takes 2,000 characters
SUPPRESS_EMBEDS = 1 << 2
ZERO_WIDTH_SPACE = "\u200b"

_DISCORD_HOST = re.compile(r"(\w+\.)?discord(app)?\.com")
# Where a list, a heading, a mention, an emoji's name, a link or a bare domain would go on.
_JOINTS = re.compile(r"^(?=[-+#\d])|(?<=[@#])(?=\w)|(?<=:)(?=[^\s\d])|(?<=\.)(?=[^\W\d])")
_MARKDOWN = re.compile(r"[\\*_~`|<>&\[\]]")
_JOINERS = "\u200c\u200d"  # emoji and some scripts need these two invisible characters


def usual_format(target: Target) -> str:
    """The one that a URL's service takes."""
    if _DISCORD_HOST.fullmatch(target.host):
        return DISCORD
    return SLACK if target.host == "hooks.slack.com" else STANDARD


def url_for(url: str, format_name: str) -> str:
    """Discord answers 204 even to a message that it fails to save, unless it is asked to wait."""
    return str(httpx.URL(url).copy_set_param("wait", "true")) if format_name == DISCORD else url


def body_of(payload: Payload, format_name: str) -> bytes:
    body: object = payload
    if format_name == DISCORD:
        content = _MARKDOWN.sub(r"\\\g<0>", _sentence(payload))
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    elif format_name == SLACK:
        text = html.escape(_sentence(payload), quote=False)
        body = {"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    return json.dumps(body, separators=(",", ":")).encode()


def _sentence(payload: Payload) -> str:
    """On one line, with nothing that turns text around, and with links and mentions broken."""
    line = " ".join(str(payload["data"]["text"]).split())
    kept = (c for c in line if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    plain = _JOINTS.sub(ZERO_WIDTH_SPACE, "".join(kept).strip())
    return plain if len(plain) <= LONGEST_SENTENCE else plain[: LONGEST_SENTENCE - 1] + "…"
