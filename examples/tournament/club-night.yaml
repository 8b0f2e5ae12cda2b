# People round tables, with a server to pair them and keep the score.
format: 1
name: Club Night
system: swiss
rounds: 2
scenarios: [bridge-street.yaml]
venue: table
games_per_match: 1
published: true
entrants: entrants.csv
