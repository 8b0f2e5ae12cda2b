"""Turns the bytes of a file or a request into text, however they were saved."""

from riotact.engine.budget import spend
from riotact.scenarios.faults import Fault, OversizedDocument, unreadable

# A few names are little to go on. With no weight for the commonest code page, a third of short
# Western lists are misread: Zoë as Zoė, and a draw's ½ as an accent.
_WEIGHTS: dict[str | None, float] = {"cp1252": 1.5}


def decode(source: bytes | str, max_bytes: int) -> tuple[str, list[Fault]]:
    """The text, and a warning if its code page had to be guessed. Raises UnreadableDocument."""
    if len(source) > max_bytes:
        message = f"The document is larger than the limit of {max_bytes:,} bytes."
        raise OversizedDocument([Fault("too_large", "", message)])
    spend(len(source) // 200)
    raw = source if isinstance(source, bytes) else source.encode(errors="replace")
    encoding = _encoding(raw, max_bytes) if isinstance(source, bytes) else "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        message = "This is not text, or it is damaged. Save it as UTF-8, in JSON, YAML or CSV."
        raise unreadable("unreadable", message, 1) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if encoding.startswith("utf") or text.isascii():
        return text, []
    message = (
        f"This is not UTF-8, so its code page was guessed: {encoding.replace('cp', 'Windows-')}. "
        "If any letters look wrong, save it as UTF-8 (in Excel, 'CSV UTF-8')."
    )
    return text, [Fault("guessed_encoding", "", message, 1)]


def _encoding(raw: bytes, max_bytes: int) -> str:
    from chardet import EncodingEra, detect_all  # slow to load

    found = detect_all(
        raw,
        ignore_threshold=True,
        encoding_era=EncodingEra.MODERN_WEB,
        max_bytes=max_bytes,
        compat_names=False,
    )
    best = max(found, key=lambda it: it["confidence"] * _WEIGHTS.get(it["encoding"], 1))
    return best["encoding"] or "utf-8"  # chardet takes text that starts like a GIF for binary
