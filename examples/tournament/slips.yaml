# Four people play single games at tables.
name: Friday Four
scenarios: [demonstration]
venue: table
games_per_match: 1
entrants: [Ann, Bo, Cy, Di]
