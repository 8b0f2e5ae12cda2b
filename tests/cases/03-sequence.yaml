- case: The Mob plays first
  rules: [3.1]
  to_play: mob
  units: {m1: crowd_trained A1, p1: police_riot H8}
  allowed: [m1 move A2]
  refused: {p1 move H7: not_your_turn 3.1, police end_turn: not_your_turn 3.1}

- case: Then the Police, and then a new turn
  rules: [3.1]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders: [mob end_turn, police end_turn]
  expect:
    next: turn 2 mob
    says: [Turn 1 of 5, player-turn of Mob, player-turn of Police, Turn 2 of 5, player-turn of Mob]

- case: In the check phase the Mob checks in gas before it plays, and then the gas ages
  rules: [3.1, 3.2]
  markers: [gas A1, gas H8]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders:
    - police end_turn: 5
  expect:
    units: {m1: A1 suppressed}
    markers: [gas A1 old, gas H8 old]
    says: [Turn 2, m1 checks morale in gas, turns old, player-turn of Mob]

- case: The first turn has no check phase
  rules: [3.4]
  markers: [gas A1]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders: [mob end_turn]
  expect: {markers: [gas A1 fresh]}

- case: Fire, Movement, Shock and Recovery come in that order
  rules: [3.3]
  units: {m1: crowd_trained A1, m2: crowd_trained H8 suppressed, p1: police_reserve B1}
  orders:
    - m1 fire p1: 1 1
    - m1 move B1
    - mob end_turn: 6 1 1
  expect: {units: {m1: B1, m2: H8, p1: C1}, says: [m1 fires, m1 moves, Shock Combat, m2 recovers]}

- case: One unit's move closes the Fire phase for all
  rules: [3.3, 3.4]
  levels: {police: 1}
  units: {p1: police_riot A1, p2: police_riot H8, m1: crowd_trained B1}
  orders: [p2 move H7]
  expect: {units: {p2: H7}}
  refused:
    p1 gas B1: wrong_phase 3.3
    p1 fire m1: wrong_phase 3.3
    police escalate: wrong_phase 3.3

- case: Running out of time passes the rest of the player-turn, whose Shock is still fought
  rules: [3.3]
  units: {m1: crowd_trained A1, p1: police_reserve B1}
  orders:
    - m1 move B1
    - mob timeout: 6 1 1
  expect: {units: {m1: B1, p1: C1}, next: turn 1 police}

- case: Three sides play in the order listed
  rules: [3.4]
  units: {m1: crowd_trained A1, r1: crowd_trained D4, p1: police_riot H8}
  orders: [mob end_turn]
  expect: {next: turn 1 rival}
  refused: {police end_turn: not_your_turn 3.1, mob end_turn: not_your_turn 3.1}

- case: A unit fires once, and may still move
  rules: [3.4]
  units: {m1: crowd_trained A1, p1: police_riot B1}
  orders:
    - m1 fire p1: 1 1
  allowed: [m1 move A2]
  refused: {m1 fire p1: already_fired 3.4}

- case: A unit moves once, however short the move
  rules: [3.4]
  units: {m1: punk_slingshot A1, p1: police_riot H8}
  orders: [m1 move A2]
  expect: {units: {m1: A2}}
  refused: {m1 move A3: already_moved 3.4}

- case: Next turn it fires and moves afresh
  rules: [3.4]
  units: {m1: crowd_trained A1, p1: police_riot B1}
  orders:
    - m1 fire p1: 1 1
    - m1 move A2
    - mob end_turn
    - police end_turn
  expect: {units: {m1: A2}}
  allowed: [m1 fire p1, m1 move A3]

- case: Before the first turn either side rearranges its units within its set-up area
  rules: [3.4]
  map: [".#..", "....", "...."]
  sides: {mob: {setup: ["A1:C2"]}, police: {setup: ["C2:D3"]}}
  units:
    {m1: crowd_trained A1, m2: crowd_trained A2, m3: crowd_trained A2, m4: crowd_trained A3,
     p1: police_riot D3}
  orders: [p1 place C2, m1 place B2]
  expect: {units: {m1: B2, p1: C2}}
  refused:
    m1 place D1: outside_setup 3.1
    m1 place B1: impassable 1.3
    m1 place C2: enemy_square 2.9
    m1 place A2: overstacked 7.2
    m4 place A1: fixed_unit 3.1

- case: The first order of play ends the set-up
  rules: [3.4]
  sides: {police: {setup: ["G8:H8"]}}
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders: [mob end_turn]
  refused: {p1 place G8: already_begun 3.1}

- case: A unit's standing order overrides its side's, and both can be given out of turn
  rules: [3.5]
  units: {p1: police_riot A2, m1: crowd_untrained B2, m2: crowd_untrained B2}
  orders:
    - m2 standing on_gas=stay
    - mob standing on_gas=retreat
    - p1 gas B2: 4 4
  expect: {units: {m1: C1, m2: B2 suppressed}}
  refused: {police standing unit=m1 on_gas=stay: not_your_unit 2.9}

- case: A fault that shows before any roll refuses the whole player-turn
  rules: [3.5]
  units: {m1: crowd_trained A1, m2: crowd_trained A2, p1: police_riot B1}
  orders: [m1 fire p1, m1 move A3, m2 move A8]
  expect: {refused: too_far 7.1, next: turn 1 mob}

- case: An order that a roll has made impossible is voided, and the rest stand
  rules: [3.5]
  units:
    {m1: crowd_trained A1, m2: crowd_trained A2, p1: police_patrol B1 suppressed, p2: police_riot H8}
  orders:
    - m1 fire p1: 1 6
    - m2 fire p1
    - m2 move A3
  expect: {units: {p1: eliminated, m2: A3}, voided: {m2 fire p1: target_gone 5.1}}

- case: An order that counts on a lucky roll is voided if the luck does not come
  rules: [3.5]
  map: ["...."]
  units: {m1: crowd_trained A1, p1: police_patrol B1 suppressed, p2: police_riot D1}
  orders:
    - m1 fire p1: 1 1
    - m1 move by B1 C1
  expect: {voided: {m1 move by B1 C1: must_stop 7.2}}

- case: The same order stands if it does
  rules: [3.5]
  map: ["...."]
  units: {m1: crowd_trained A1, p1: police_patrol B1 suppressed, p2: police_riot D1}
  orders:
    - m1 fire p1: 1 6
    - m1 move by B1 C1
  expect: {units: {p1: eliminated, m1: C1}}

- case: Clouds are checked in reading order, and a stack in set-up order
  rules: [3.6]
  markers: [gas A2, gas C1]
  units:
    {m1: crowd_untrained A2, m2: crowd_untrained C1, m3: crowd_untrained C1, p1: police_riot H8}
  orders:
    - police end_turn: 1 4 2
  expect: {units: {m3: C1 suppressed}, says: [m2 checks, m3 checks, m1 checks]}

- case: Fights come in reading order, whichever was entered first
  rules: [3.6, 8.1]
  units: {p1: police_riot A5, p2: police_riot E2, m1: crowd_untrained B5, m2: crowd_untrained F2}
  orders:
    - p1 move B5
    - p2 move F2
    - police end_turn: 5 1 4 5 1 1
  expect:
    units: {p1: B5, p2: F2, m1: C4, m2: G1 suppressed}
    says: [Shock Combat in F2, Shock Combat in B5]

- case: Each unit rolls morale, gas and Overreaction before the next rolls anything
  rules: [3.6]
  map: ["...."]
  options: [overreaction]
  markers: [gas C1]
  units: {p1: police_swat A1, p2: police_riot A1, m1: crowd_untrained B1, m2: crowd_untrained B1}
  orders:
    - p1 move B1
    - p2 move B1
    # R against none. m1 fails on 4, breaks in the gas on 6 +1, and the Mob overreacts on 6.
    # m2 passes twice, and once more in the next check phase.
    - police end_turn: 4 1 4 6 6 1 2 3
  expect: {units: {p1: B1, p2: B1, m1: eliminated, m2: C1}, levels: {mob: 2}}

- case: A die is rolled even when it can change nothing
  rules: [3.6]
  units: {m1: crowd_trained A1, p1: police_swat B1}   # Morale 6 passes on any face
  orders:
    - m1 fire p1: 6
  expect: {wants: Roll 1d6 for the morale of p1.}

- case: One piece of luck may build on another
  rules: [3.5]
  map: ["......", "======", "......"]
  levels: {police: 4}
  units:
    {p1: police_riot F1, p2: police_riot A1, m1: crowd_untrained E1 suppressed, m2: crowd_trained A3}
  orders:
    - mob standing on_gas=retreat
    - p1 gas E1: 4      # drives m1 into the range of p2
    - p2 fire m1: 1 6
    - p1 move by E1 D1 C1
  expect: {units: {m1: eliminated, p1: C1}}
