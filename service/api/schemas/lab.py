"""The results of the lab's studies, and its odds."""

from riotact.lab import results
from riotact.lab.odds import AttackOdds
from riotact.service.api.schemas.derived import schema_of

AttackOddsSchema = schema_of(AttackOdds)
SimulationResultSchema = schema_of(results.SimulationResult)
ComparisonResultSchema = schema_of(results.ComparisonResult)
BalanceResultSchema = schema_of(results.BalanceResult)
CalibrationResultSchema = schema_of(results.CalibrationResult)
RiotSimulationResultSchema = schema_of(results.RiotSimulationResult)
RiotChecksSchema = schema_of(results.RiotChecks)
RiotOddsSchema = schema_of(results.RiotOdds)
RiotComparisonSchema = schema_of(results.RiotComparison)
