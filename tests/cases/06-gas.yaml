- case: By hand, gas reaches a neighbouring square, empty or not
  rules: [6.1]
  units: {p1: police_riot B2, m1: crowd_trained C3}
  allowed: [p1 gas A1, p1 gas C3]
  refused: {p1 gas D2: out_of_range 6.1 reaches 1, p1 gas B2: out_of_range 6.1 its own square}

- case: A gun reaches six squares
  rules: [6.1]
  units: {p1: police_riot A1 gas_gun, m1: crowd_trained A8}
  allowed: [p1 gas G7]
  refused: {p1 gas H1: out_of_range 6.1 reaches 6}

- case: Suppressed Police use no gas, and a sniper has none
  rules: [6.1, 6.8]
  units: {p1: police_riot A1 suppressed, p2: police_sniper A1, m1: crowd_trained B1}
  refused: {p1 gas B1: suppressed 4.2, p2 gas B1: no_gas 6.8}

- case: The Mob has no gas
  rules: [6.1]
  units: {m1: punk_rifle A1, p1: police_riot B1}
  refused: {m1 gas B1: no_gas 6.8}

- case: Gas is fired over units, but not past buildings, walls or other gas
  rules: [6.2, 6.3]
  map: [".....", ".....", ".#.=.", ".....", "....."]
  markers: [gas C4]
  units: {p1: police_riot C3 gas_gun, m1: crowd_trained C2}
  allowed: [p1 gas C1]
  refused:
    p1 gas A3: no_line_of_sight 6.2
    p1 gas E3: no_line_of_sight 6.2
    p1 gas C5: no_line_of_sight 6.2

- case: A fired canister wounds the first unit on a 6, which then checks for its losses too
  rules: [6.2, 6.8]
  units: {p1: police_riot A1 gas_gun, m1: crowd_untrained C1, m2: crowd_untrained C1}
  orders:
    - p1 gas C1: 6 3 3
  expect: {units: {m1: C1 suppressed wia=1}, vp: {police: -1}}

- case: On a 5 it hits nobody, and an empty square needs no roll
  rules: [6.8]
  units: {p1: police_riot A1 gas_gun, p2: police_riot A1 gas_gun, m1: crowd_untrained C1}
  orders:
    - p1 gas C1: 5 3
    - p2 gas A4
  expect: {markers: [gas C1 fresh, gas A4 fresh], says: [hits nobody]}

- case: A canister can hit the Police themselves
  rules: [6.8]
  units: {p1: police_riot A1 gas_gun, p2: police_riot C1, m1: crowd_untrained H8}
  orders:
    - p1 gas C1: 6
  expect: {units: {p2: C1 wia=1}, vp: {police: -1}}

- case: A unit that the canister eliminates takes no check
  rules: [6.8, 2.8]
  units: {p1: police_riot A1 gas_gun, m1: mob_sniper C1, m2: crowd_untrained C1}
  orders:
    - p1 gas C1: 6 3
  expect: {units: {m1: eliminated wia=1}}

- case: Gas for the next square is thrown, even by a unit with a gun
  rules: [6.8]
  units: {p1: police_riot A1 gas_gun, m1: crowd_untrained B1}
  orders:
    - p1 gas B1: 6
  expect: {units: {m1: B1 suppressed, p1: A1 gas=1}, says: [p1 throws gas]}

- case: Police walk through gas and stand in it with no check
  rules: [6.3]
  markers: [gas B1, gas C1]
  units: {p1: police_reserve A1, m1: crowd_trained H8}
  orders: [p1 move by B1 C1, police end_turn]
  expect: {units: {p1: C1}}

- case: Sight goes into a cloud and out of one, but not through
  rules: [6.3]
  markers: [gas A1, gas C1, gas A2]
  units: {m1: punk_slingshot A1, p1: police_riot C1, p2: police_riot A3}
  allowed: [m1 fire p1]
  refused: {m1 fire p2: no_line_of_sight 1.5}

- case: A sniper on the roof is above the gas, and punks in the building are not
  rules: [6.3, 6.6]
  map: [".#"]
  units: {p1: police_riot A1, m1: mob_sniper B1, m2: punk_pistol B1}
  orders:
    - p1 gas B1: 5
    - police end_turn: 1
  expect: {units: {m2: B1 suppressed}}

- case: Every Mob unit checks when gas lands on it, and by default a failure suppresses
  rules: [6.4, 6.5, 6.6]
  units: {p1: police_riot A1, m1: crowd_untrained B1, m2: crowd_untrained B1}
  orders:
    - p1 gas B1: 3 4
  expect: {units: {m2: B1 suppressed}, markers: [gas B1 fresh]}

- case: A moving unit checks in each cloud, and goes on if it passes
  rules: [6.4]
  markers: [gas B1, gas C1 age=old]
  units: {m1: crowd_untrained A1, p1: police_riot H8}
  orders:
    - m1 move by B1 C1 D1: 3 3
  expect: {units: {m1: D1}}

- case: Leaving a cloud needs no check
  rules: [6.4]
  markers: [gas A1]
  units: {m1: crowd_untrained A1, p1: police_riot H8}
  orders: [m1 move C1]
  expect: {units: {m1: C1}}

- case: A failure ends the move in the cloud
  rules: [6.6]
  markers: [gas B1]
  units: {m1: crowd_untrained A1, p1: police_riot H8}
  orders:
    - m1 move by B1 C1 D1: 4
  expect: {units: {m1: B1 suppressed}}

- case: Or, by standing order, one square back, unsuppressed
  rules: [6.5, 6.6, 8.7]
  markers: [gas C1]
  units: {m1: crowd_untrained A1, p1: police_riot H8}
  orders:
    - mob standing on_gas=retreat
    - m1 move by B1 C1 D1: 4
  expect: {units: {m1: B1}}

- case: A unit stopped in a full square falls back along its path to where it fits
  rules: [6.6]
  markers: [gas D1]
  units:
    {m1: punk_pistol A1, m2: crowd_trained C1, m3: crowd_trained C1, m4: crowd_trained D1,
     m5: crowd_trained D1, p1: police_riot H8}
  orders:
    - m1 move by B1 C1 D1 E1: 5
  expect: {units: {m1: B1 suppressed}, says: [no room to stop in D1]}

- case: A unit stopped by gas on a wall does not get over it
  rules: [6.6, 1.3]
  map: ["..=", "..="]
  scenario: {exits: [{squares: [C1]}]}
  markers: [gas C1]
  units: {m1: punk_pistol A1, p1: police_riot A2}
  orders:
    - m1 move by B1 C1: 5
  expect: {units: {m1: B1 suppressed}}

- case: A crowd that fails in the enemy's gassed square is caught there at strength 0
  rules: [6.6, 8.4]
  markers: [gas B1]
  units: {m1: crowd_trained A1, p1: police_riot B1}
  orders:
    - m1 move B1: 5
    - mob end_turn: 5 1   # only the Police roll
  expect: {units: {m1: A1 suppressed}}

- case: A unit that retreats from gas goes as far from the thrower as it can
  rules: [6.5, 8.7]
  units: {p1: police_riot C2, m1: crowd_untrained C3}
  orders:
    - mob standing on_gas=retreat
    - p1 gas C3: 4
  expect: {units: {m1: D4}, says: [so it retreats by standing order]}   # south-east before south

- case: The attacker conducts the retreat, and may name its direction
  rules: [6.5, 8.7]
  units: {p1: police_riot C2, m1: crowd_untrained C3}
  orders:
    - mob standing on_gas=retreat
    - p1 standing drive=west
    - p1 gas C3: 4
  expect: {units: {m1: B3}}

- case: In the check phase it retreats from the nearest enemy
  rules: [6.5, 8.7]
  markers: [gas D4 side=police]
  units: {p1: police_riot D8, p2: police_riot F4, m1: crowd_untrained D4}
  orders:
    - mob standing on_gas=retreat
    - police end_turn: 4
  expect: {units: {m1: C5}}   # the first of three that are 3 from p2

- case: A total of 7 eliminates, whatever the standing order, and the thrower scores
  rules: [6.6]
  units: {p1: police_riot A1, m1: crowd_untrained B1 suppressed, m2: crowd_untrained H8}
  orders:
    - mob standing on_gas=retreat
    - p1 gas B1: 6
  expect: {units: {m1: eliminated}, vp: {police: 2}}

- case: A unit with nowhere to retreat to is suppressed
  rules: [6.6]
  map: ["..#"]
  units: {p1: police_riot A1, m1: crowd_untrained B1}
  orders:
    - mob standing on_gas=retreat
    - p1 gas B1: 4
  expect: {units: {m1: B1 suppressed}}

- case: A unit that retreats into more gas checks again, and a second failure suppresses it
  rules: [6.4, 6.6]
  map: ["...."]
  markers: [gas C1]
  units: {p1: police_riot A1, m1: crowd_untrained B1, m2: crowd_untrained B1}
  orders:
    - mob standing on_gas=retreat
    - p1 gas B1: 4 4 4 3
  expect: {units: {m1: C1 suppressed, m2: C1}}

- case: Retreating into a later cloud in the check phase brings one more check, not two
  rules: [6.4, 3.6]
  map: ["...."]
  markers: [gas B1, gas C1]
  units: {p1: police_riot A1, m1: crowd_untrained B1}
  orders:
    - mob standing on_gas=retreat
    - police end_turn: 4 1
  expect: {units: {m1: C1}}

- case: Gas is the unit's attack, but not its move
  rules: [6.7]
  levels: {police: 4}
  units: {p1: police_riot A1, m1: crowd_trained C1}
  orders: [p1 gas A2]
  allowed: [p1 move B1]
  refused: {p1 fire m1: already_fired 3.4, p1 gas B2: already_fired 3.4}

- case: A cloud forces a check in two check phases, and is then gone
  rules: [6.3, 6.7, 3.2]
  units: {p1: police_riot A1, m1: crowd_trained B1}
  orders:
    - p1 gas B1: 1
    - police end_turn: 1
    - mob end_turn
    - police end_turn: 1
    - mob end_turn
    - police end_turn
  expect: {markers: [], says: [Turn 2, m1 checks, turns old, Turn 3, m1 checks, clears]}

- case: New gas makes an old cloud fresh, and uses up a patrol's only canister
  rules: [6.7, 6.8]
  markers: [gas B1 age=old side=police]
  units: {p1: police_patrol A1, m1: crowd_trained H8}
  orders: [p1 gas B1, police end_turn, mob end_turn]
  expect: {markers: [gas B1 old], units: {p1: A1 gas=0}}
  refused: {p1 gas A2: no_gas 6.8}

- case: A square takes one canister in a phase
  rules: [6.8]
  units: {p1: police_riot A1, p2: police_riot A1, m1: crowd_trained H8}
  orders: [p1 gas B1]
  allowed: [p2 gas B2]
  refused: {p2 gas B1: already_gassed 6.8}
