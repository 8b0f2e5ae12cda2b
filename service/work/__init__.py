"""The kinds of job, a module each.

The API calls a module's `prepare` and later reads the result through it; workers call `perform`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from riotact.service.store.job import Job
from riotact.service.store.jobs import JobData

# What a chunk adds to its job's papers, given the job with that chunk counted.
Outcome = Callable[[Job], JobData]


@dataclass(frozen=True)
class Submission:
    """A request that has been checked, with all that it refers to pinned."""

    kind: str
    total: int
    first_chunk: int  # later chunks are sized by how long the earlier ones took
    papers: JobData
