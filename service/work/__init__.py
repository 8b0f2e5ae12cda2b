"""The work of jobs: a module for each kind, which `kinds` lists."""

from dataclasses import dataclass

from riotact.service.store.jobs import JobData


@dataclass(frozen=True)
class Submission:
    """A request that has been checked, with all that it refers to pinned."""

    total: int
    first_chunk: int  # later chunks are sized by how long the earlier ones took
    data: JobData
