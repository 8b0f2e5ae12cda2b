"""The library and one key's own documents, as a single catalogue."""

from functools import cache

from riotact.scenarios.catalogue import LIBRARY, Catalogue, Entry
from riotact.scenarios.schemas.fields import normal_id
from riotact.service.store.documents import Documents, Head, HeadData

KINDS = ("ruleset", "scenario")
Pins = dict[str, list[HeadData]]  # by kind


class OwnCatalogue(Catalogue):
    """What a key's references mean at one moment: now, or when `pins` were taken."""

    def __init__(self, documents: Documents, owner: str, pins: Pins | None = None) -> None:
        super().__init__()
        self._documents = documents
        self._owner = owner
        self._pins = pins
        self._heads = cache(self._read_heads)
        self._revision = cache(self._read_revision)

    def find(self, kind: str, reference: str) -> Entry | None:
        document_id, pinned, number = normal_id(reference).replace("_", "-").partition("@")
        head = self._heads(kind).get(document_id)
        if head is None or (head.deleted and not pinned):
            return None
        if not pinned:
            return self._revision(kind, head.id, head.revision)
        if number.isdecimal() and len(number) < 10 and int(number) <= head.revision:
            return self._revision(kind, head.id, int(number))
        return None

    def ids(self, kind: str) -> list[str]:
        return [head.id for head in self._heads(kind).values() if not head.deleted]

    def pins(self) -> Pins:
        """Where every history stands. Revisions never change, so this fixes every reference."""
        return {kind: [head.to_json() for head in self._heads(kind).values()] for kind in KINDS}

    def _read_heads(self, kind: str) -> dict[str, Head]:
        if self._pins is not None:
            return {head["id"]: Head(**head) for head in self._pins[kind]}
        library = filter(None, (LIBRARY.find(kind, name) for name in LIBRARY.ids(kind)))
        heads = [Head(entry.id, entry.revision) for entry in library]
        return {head.id: head for head in heads + self._documents.heads(self._owner, kind)}

    def _read_revision(self, kind: str, document_id: str, revision: int) -> Entry | None:
        in_library = LIBRARY.find(kind, f"{document_id}@{revision}")
        return in_library or self._documents.read(self._owner, kind, document_id, revision)
