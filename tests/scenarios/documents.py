"""Small, valid documents, as people write them."""

from riotact.scenarios.reader import read

SCENARIO = """\
format: 1
name: Market Square
turns: 2
options: [overreaction]
map:
  rows:
    - "..##..=."
    - "......=."
    - "..,,~.=."
zones:
  market: ["C3:D3"]
exits:
  - {squares: ["A3"], units: [crowd_trained]}
markers:
  - {type: barricade, at: C2}
sides:
  - id: mob
    role: mob
    points: 200
    setup: ["A1:B2"]
    force:
      units:
        - {id: m1, type: crowd_untrained, at: B2}
        - {type: crowd_trained, count: 2}
  - id: police
    role: police
    engagement_level: 1
    setup: ["E1:F2"]
    force:
      units:
        - {id: p1, type: police_riot, at: E2, equipment: [gas_gun]}
objectives:
  - {side: mob, kind: hold, zone: market, vp: 10}
"""

FORCE = """\
role: police
points: 500
package: small_elite
units:
  - {type: police_patrol, count: 2, equipment: [gas_gun]}
"""

# The canister misses and m1 passes its check, so the Mob holds the market for 10 VP.
RECORD = """\
dice: {rolls: [1, 2]}
orders:
  - {side: mob, type: move, unit: m1, to: C3}
  - {side: mob, type: end_turn}
  - {side: police, type: end_turn}
  - {side: mob, type: end_turn}
  - {side: police, type: gas, unit: p1, square: C3}
  - {side: police, type: end_turn}
scenario:
""" + "".join(f"  {line}\n" for line in SCENARIO.splitlines())


def data(text):
    return read(text).data
