"""How big a tournament may be."""

ENTRANTS = 1_024
ROUNDS = 255
SCENARIOS = 32
REFEREES = 32
FORBIDDEN = 5_000
RESULTS = 50_000
NAMED = 6  # entrants, in a message
LAST_DISPUTE_SECONDS = 24 * 3600  # after the end, for the game that brought it
WAIT_SECONDS = 366 * 24 * 3600
FILE_NAME = 1_000
FAULTS_OF_A_REPORT = 50  # that are logged when it is accepted, or told in a request of many
LOGGED_WARNING = 500  # characters

# A request of many reports. Work is in the units of `riotact.engine.budget`.
BULK_REPORTS = 200
BULK_BYTES = 16 * 1024 * 1024
REPORT_WORK = 3_000_000
BULK_WORK = 6_000_000  # once this is spent, no further record is begun

# What an entrant or a referee may have it store, in bytes. Each is far above honest use.
ENTRANT_LOG = 40_000  # in each round, for each kind of entry
REFEREE_LOG = 100_000  # in each round
REFEREE_LOG_PER_ENTRANT = 2_000
RECORD = 20_000  # compressed, and without its scenario
RECORD_PER_UNIT_TURN = 50
FORCE = 32_000
FORCES_AHEAD = 100_000  # for the rounds after the next
FORCES_AHEAD_PER_SCENARIO = 20_000
