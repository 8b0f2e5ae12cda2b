"""Rulesets and scenarios: the library, and each key's own."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypedDict

from marshmallow import Schema

from riotact.data.annotations import Timestamp
from riotact.data.validations import FaultData
from riotact.engine.budget import Budget, OverBudget
from riotact.engine.plain import Json, did_you_mean
from riotact.pages import Page
from riotact.scenarios.authoring.layout import laid_out
from riotact.scenarios.catalogue import LIBRARY, Catalogue, Entry, library_text
from riotact.scenarios.faults import quoted
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import Flag, Whole, normal_id
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.validation import Validation, validate_ruleset, validate_scenario
from riotact.service.api import examples, intake
from riotact.service.api.answers import WithETag, check_if_match
from riotact.service.api.call import Call
from riotact.service.api.paging import page_by_id, page_size
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import page_of, schema_of
from riotact.service.api.schemas.requests import PageQuery
from riotact.service.store.documents import Head, Saved
from riotact.stamps import timestamp

ERASED_AT_ONCE = 1000
REFUSALS = {
    403: "It is in the library, or is a past revision.",
    412: "It has changed since that ETag.",
}


class Listing(TypedDict):
    id: str
    revision: Annotated[int, "`id@revision` names this revision for good."]
    name: str
    library: Annotated[bool, "False for one of your own."]


class ListingQuery(PageQuery):
    deleted = Flag(
        load_default=False,
        metadata={"description": "Those that you have deleted, whose revisions are still kept."},
    )


class DocumentText(Listing):
    text: Annotated[str, "YAML. It is as its author sent it, unless they sent JSON."]


class Revision(Listing):
    saved_at: Annotated[Timestamp | None, "Null in the library, or if release 0.1 stored it."]


class RevisionQuery(PageQuery):
    cursor = Whole(1, metadata={"description": "The `next_cursor` of the page before."})  # type: ignore[assignment]


_REVISIONS = page_of(Revision, "The newest first.")


class Erasure(TypedDict):
    erased: Annotated[int, "How many revisions have gone."]
    left: Annotated[int, "Unless it is 0, send the request again."]


class Stored(Listing):
    warnings: list[FaultData]


@dataclass(frozen=True)
class Collection:
    """The routes for one kind of document."""

    kind: str
    validate: Callable[[Document, Catalogue], Validation]
    schema: type[Schema]
    example: object

    def section(self) -> Section:
        kind, every, one = self.kind, f"/{self.kind}s", f"/{self.kind}s/<id>"
        page = page_of(Listing, "In order of id.")
        listing = Route("GET", every, page, access=Access.OPEN, query=ListingQuery)
        get = Route("GET", one, self.schema, access=Access.OPEN, tagged=True)
        storing = partial(Route, body=self.schema, example=self.example, tagged=True, adds=True)
        post = storing("POST", every, schema_of(Stored), 201, location=every + "/{id}")
        put = storing("PUT", one, schema_of(Stored), find=self._own, problems=REFUSALS)
        delete = Route("DELETE", one, None, 204, find=self._own, problems=REFUSALS)
        erase = Route("DELETE", f"{one}/revisions", schema_of(Erasure))
        text = Route("GET", f"{one}/text", schema_of(DocumentText), access=Access.OPEN, tagged=True)
        revisions = Route(
            "GET", f"{one}/revisions", _REVISIONS, access=Access.OPEN, query=RevisionQuery
        )

        section = Section(f"{kind.title()}s", "The library's, and with a key your own as well.")
        section.add(listing, f"list_{kind}s")(self.list)
        section.add(post, f"create_{kind}")(self.create)
        section.add(get, f"get_{kind}")(self.get)
        section.add(text, f"get_{kind}_text")(self.text)
        section.add(revisions, f"list_{kind}_revisions")(self.revisions)
        section.add(put, f"revise_{kind}")(self.revise)
        section.add(delete, f"delete_{kind}")(self.delete)
        section.add(erase, f"erase_{kind}")(self.erase)
        return section

    def list(self, call: Call) -> Page[Listing]:
        """List them, each at its newest revision"""
        catalogue = call.catalogue
        if call.query["deleted"]:
            heads = call.store.documents.heads(call.key.id, self.kind)
            listed = {head.id: head.reference for head in heads if head.deleted}
        else:
            listed = {name: name for name in catalogue.ids(self.kind)}
        return page_by_id(
            call, listed, lambda name: self._listing(find(catalogue, self.kind, listed[name]))
        )

    def get(self, call: Call, reference: str) -> WithETag[Json]:
        """Read one

        `id` gives the newest revision, and `id@2` the second. The answer is the plain document,
        ready to edit and send back.
        """
        entry = find(call.catalogue, self.kind, reference)
        return WithETag({"id": entry.id, **_without_id(entry.document)}, entry.reference)

    def text(self, call: Call, reference: str) -> WithETag[DocumentText]:
        """Read one as its author wrote it, comments and all

        To restore an earlier revision, read that of `id@2` and PUT it to `id`.
        """
        entry = find(call.catalogue, self.kind, reference)
        listing = self._listing(entry)
        if listing["library"]:
            text = library_text(self.kind, entry.reference)
        else:
            kept = call.store.documents.text(call.key.id, self.kind, entry.reference)
            text = kept or _as_text(entry.document)
        return WithETag({**listing, "text": text}, entry.reference)

    def revisions(self, call: Call, reference: str) -> Page[Revision]:
        """List the revisions of one

        With `id@2`, those up to the second. That also serves for one that you have deleted.
        """
        catalogue = call.catalogue
        newest = find(catalogue, self.kind, reference)
        top = min(newest.revision, call.query.get("cursor", newest.revision))
        rest = max(0, top - page_size(call))
        items: list[Revision] = []
        for number in range(top, rest, -1):
            entry = find(catalogue, self.kind, f"{newest.id}@{number}")
            listing, which = self._listing(entry), (self.kind, entry.reference)
            at = None if listing["library"] else call.store.documents.saved_at(call.key.id, *which)
            items.append({**listing, "saved_at": None if at is None else timestamp(at)})
        return Page(items=items, next_cursor=str(rest) if rest else None)

    def create(self, call: Call) -> WithETag[Stored]:
        """Store one of your own

        The server gives it an id, made from its name. Any ruleset that it names is pinned.
        """
        checked = self.validate(call.document, call.catalogue)
        document = _without_id(checked.accepted())
        saved = Saved(document, call.yaml, time.time())
        head = call.store.documents.create(call.pipe, call.key.id, self.kind, saved)
        return self._stored(Entry(head.id, head.revision, document), checked)

    def revise(self, call: Call, entry: Entry) -> WithETag[Stored]:
        """Store a new revision

        The earlier ones stay readable. Sending what is already there makes no new revision,
        though YAML with other comments does. With `If-Match`, one that you have not seen is safe.
        """
        checked = self.validate(call.document, call.catalogue)
        document = _without_id(checked.accepted())
        kept = call.store.documents.text(call.key.id, self.kind, entry.reference)
        if document != entry.document or call.yaml not in (None, kept):
            saved = Saved(document, call.yaml, time.time())
            newest = Head(entry.id, entry.revision)
            head = call.store.documents.revise(call.pipe, call.key.id, self.kind, newest, saved)
            entry = Entry(head.id, head.revision, document)
        return self._stored(entry, checked)

    def delete(self, call: Call, entry: Entry) -> None:
        """Delete one of your own

        Its id leaves the list and stops working. Its revisions stay readable, as `id@1`, since
        scenarios and records may have pinned them. They count towards your quota until erased.
        """
        head = Head(entry.id, entry.revision)
        call.store.documents.delete(call.pipe, call.key.id, self.kind, head)

    def erase(self, call: Call, document_id: str) -> Erasure:
        """Erase the revisions of one that you have deleted, to free their room

        A scenario or a record that names one can then no longer be played. Games, tournaments and
        complete records have their own copies.
        """
        documents, owner = call.store.documents, call.key.id
        documents.watch(call.pipe, owner, self.kind)
        head = documents.head(owner, self.kind, normal_id(document_id).replace("_", "-"))
        if head is None or not head.deleted:
            detail = f"You have no deleted {self.kind} {quoted(document_id)}. Delete it first."
            raise Problem(404, "not_found", detail)
        left = documents.erase(call.pipe, owner, self.kind, head, ERASED_AT_ONCE)
        return {"erased": head.revision - left, "left": left}

    def _own(self, call: Call, document_id: str) -> Entry:
        """The newest revision, if the caller may change it. It stays so for the transaction."""
        call.store.documents.watch(call.pipe, call.key.id, self.kind)
        entry = find(call.catalogue, self.kind, document_id)
        if entry.id in LIBRARY.ids(self.kind):
            detail = f"{entry.id} is in the library. POST a copy to /v1/{self.kind}s instead."
            raise Problem(403, "read_only", detail)
        if "@" in document_id:
            detail = f"A revision never changes. Use the bare id, {entry.id}."
            raise Problem(403, "read_only", detail)
        check_if_match(self.kind, lambda: entry.reference)
        return entry

    def _listing(self, entry: Entry) -> Listing:
        return {
            "id": entry.id,
            "revision": entry.revision,
            "name": entry.document["name"],
            "library": entry.id in LIBRARY.ids(self.kind),
        }

    def _stored(self, entry: Entry, checked: Validation) -> WithETag[Stored]:
        warnings = [each.to_json() for each in checked.warnings]
        return WithETag({**self._listing(entry), "warnings": warnings}, entry.reference)


def _without_id(document: Json) -> Json:
    """The document without its `id`, which is the server's to give."""
    return {field: value for field, value in document.items() if field != "id"}


def find(catalogue: Catalogue, kind: str, reference: str) -> Entry:
    if entry := catalogue.find(kind, reference):
        return entry
    raise unknown(kind, reference, catalogue.ids(kind))


def unknown(kind: str, reference: str, known: list[str]) -> Problem:
    hint = did_you_mean(reference.lower(), known)
    return Problem(404, "not_found", f"There is no {kind} {quoted(reference)}.{hint}")


scenarios = Collection("scenario", validate_scenario, ScenarioSchema, examples.SCENARIO).section()
rulesets = Collection("ruleset", validate_ruleset, RulesetSchema, examples.RULESET).section()


def _as_text(document: Json) -> str:
    """One that is too large to lay out is given as JSON, which is YAML too."""
    with suppress(OverBudget), Budget(intake.OPEN_WORK):
        return laid_out(document)
    return json.dumps(document, ensure_ascii=False, indent=1)
