- case: The side that lost a unit rolls, and goes up a level on a 6 but not on a 5
  rules: [12.9]
  options: [overreaction]
  units:
    {m1: crowd_trained A1, m2: crowd_trained A2, p1: police_patrol B1 suppressed,
     p2: police_patrol B2 suppressed, p3: police_riot H8}
  orders:
    - m1 fire p1: 1 6 5
    - m2 fire p2: 1 6 6
  expect:
    units: {p1: eliminated, p2: eliminated}
    levels: {police: 2, mob: 1}
    says: [stays at 1, rises to 2]

- case: Arrests count, and all the rises together cost one grade
  rules: [12.9, 9.4]
  options: [overreaction]
  turn: 5
  units: {p1: police_riot A1, m1: agitator B1, m2: agitator B1, m3: crowd_trained H8}
  orders:
    - p1 move B1: 6 6
    - police end_turn
  expect:
    units: {p1: B1, m1: eliminated, m2: eliminated}
    levels: {mob: 3}
    result: police substantial   # a lead of 8, and one grade

- case: That grade comes on top of the chosen ones
  rules: [12.9, 9.4]
  options: [overreaction]
  turn: 5
  units: {p1: police_riot A1, m1: agitator B1, m2: crowd_trained H8}
  orders:
    - mob escalate
    - mob end_turn
    - p1 move B1: 6
    - police end_turn
  expect: {units: {p1: B1, m1: eliminated}, result: police decisive}

- case: At the top level the die is still rolled, and costs nothing
  rules: [12.9, 3.6]
  options: [overreaction]
  turn: 5
  levels: {mob: 4}
  units: {p1: police_riot A1, m1: agitator B1, m2: crowd_trained H8}
  orders:
    - p1 move B1: 6
    - police end_turn
  expect: {units: {p1: B1, m1: eliminated}, levels: {mob: 4}, result: police marginal}

- case: Leaving by an exit is no loss
  rules: [12.9]
  options: [overreaction]
  scenario: {exits: [{squares: [B1]}]}
  units: {m1: crowd_trained A1, m2: crowd_trained A1, p1: police_riot H8}
  orders: [m1 move B1]
  expect: {units: {m1: exited}, levels: {mob: 1}}
