"""Making a job of a request, and reading its result. `workers.jobs` does the work between."""

from dataclasses import dataclass

from riotact.service.store.jobs import JobData


@dataclass(frozen=True)
class Submission:
    """A request that has been checked, with all that it refers to pinned."""

    kind: str
    total: int
    first_chunk: int  # later chunks are sized by how long the earlier ones took
    data: JobData
