"""The results of the lab's studies, and its odds."""

from riotact.lab import results
from riotact.service.api.schemas.derived import schema_of

RiotChecksSchema = schema_of(results.RiotChecks)
RiotOddsSchema = schema_of(results.RiotOdds)
RiotComparisonSchema = schema_of(results.RiotComparison)
