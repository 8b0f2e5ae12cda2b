"""Dice that nobody can rig unseen. Stored records depend on every detail: see docs/records.md."""

from collections.abc import Mapping
from hashlib import sha256

METHOD = "sha256-1"
TEXT_LENGTH = 200


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def seed_of(secret: str, texts: Mapping[str, str]) -> str:
    """The seed that comes of a secret and of the texts that the sides added, by side."""
    lines = ["seed", secret, *(f"{side} {hash_of(texts[side])}" for side in sorted(texts))]
    return hash_of("\n".join(lines))
