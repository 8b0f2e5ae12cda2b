"""The results of the lab's studies, and its odds."""

from riotact.lab.odds import AttackOdds
from riotact.records import lab_results
from riotact.service.api.schemas.derived import schema_of

AttackOddsSchema = schema_of(AttackOdds)
SimulationResultSchema = schema_of(lab_results.SimulationResult)
ComparisonResultSchema = schema_of(lab_results.ComparisonResult)
BalanceResultSchema = schema_of(lab_results.BalanceResult)
CalibrationResultSchema = schema_of(lab_results.CalibrationResult)
RiotSimulationResultSchema = schema_of(lab_results.RiotSimulationResult)
RiotChecksSchema = schema_of(lab_results.RiotChecks)
RiotOddsSchema = schema_of(lab_results.RiotOdds)
RiotComparisonSchema = schema_of(lab_results.RiotComparison)
