- case: A reinforcement takes no orders before its turn
  rules: [10.6]
  units: {m1: crowd_trained D4, p1: police_riot H8, p2: police_riot turn=2 edge=north}
  orders: [mob end_turn]
  refused: {p2 move A1: not_arrived 10.6}

- case: Nor is it there yet in the Mob's half of that turn
  rules: [10.6]
  units: {m1: crowd_trained A2, p1: police_riot H8, p2: police_riot turn=2 edge=north}
  orders: [mob end_turn, police end_turn]
  refused: {m1 fire p2: target_gone 5.1}

- case: They spread along their edge, past closed and enemy squares, and act at once
  rules: [10.6]
  map: ["~...", "....", "...."]
  units:
    {m1: crowd_trained B1, p1: police_riot D3, p2: police_riot turn=2 edge=north,
     p3: police_riot turn=2 edge=north, p4: police_riot turn=2 edge=north}
  orders: [mob end_turn, police end_turn, mob end_turn]
  expect: {units: {p2: C1, p3: D1, p4: C1}, says: [p2 arrives in C1]}
  allowed: [p2 gas B1, p3 move D2]

- case: With no edge or squares of its own, a unit arrives in its side's set-up area
  rules: [10.6]
  sides: {mob: {setup: [C5]}}
  units: {m1: crowd_trained A1, m2: crowd_trained turn=2, p1: police_riot H8}
  orders: [police end_turn]
  expect: {units: {m2: C5}}

- case: A unit whose way in is held waits for it to clear
  rules: [10.6]
  units: {m1: crowd_trained A1, m2: crowd_trained turn=2 squares=H8, p1: police_riot H8}
  orders: [police end_turn, mob end_turn, p1 move H6, police end_turn]
  expect: {units: {p1: H6, m2: H8}, says: [Turn 3, m2 arrives]}

- case: One that arrives in gas checks
  rules: [10.6, 6.4]
  markers: [gas C1]
  units: {m1: crowd_trained A1, m2: crowd_trained turn=2 squares=C1, p1: police_riot H8}
  orders:
    - police end_turn: 5
  expect: {units: {m2: C1 suppressed}}

- case: A side with a unit still to come is not out
  rules: [10.6]
  units: {p1: police_riot A1, m1: crowd_untrained B1 suppressed, m2: crowd_trained turn=5 edge=south}
  orders:
    - p1 gas B1: 6
    - police end_turn
  expect: {units: {m1: eliminated}, next: turn 2 mob}
