- case: To the enemy a hidden unit does not exist, and blocks neither sight nor a diagonal
  rules: [12.4]
  options: &hidden [hidden_setup]
  levels: {police: 4}
  units:
    {p1: police_riot A1, m1: punk_pistol B1 hidden, m2: crowd_trained C1, m3: crowd_trained A2}
  orders: [mob end_turn]
  expect: {unseen: {police: [m1], mob: []}}
  allowed: [p1 fire m2, p1 move by B2, p1 move B1]
  refused: {p1 fire m1: unknown_unit 2.2, p1 fire m9: unknown_unit 2.2}

- case: It is placed, and moves from cover to cover, unseen
  rules: [12.4]
  options: *hidden
  map: ["##t.", "...."]
  sides: {mob: {setup: ["A1:B1"]}}
  units: {m1: punk_pistol B1 hidden, p1: police_riot D2}
  orders: [m1 place A1, m1 move by B1 C1, mob end_turn]
  expect: {units: {m1: C1 hidden}, unseen: {police: [m1]}}

- case: One step in the open gives it away, and so does any other order
  rules: [12.4]
  options: *hidden
  map: ["#.#.", "...."]
  units:
    {m1: punk_pistol A1 hidden, m2: punk_pistol A2 hidden, m3: punk_pistol B2 hidden,
     p1: police_riot D2}
  orders: [m1 move by B1 C1, m2 build_barricade, m3 reveal]
  expect: {units: {m1: C1, m2: A2, m3: B2}, unseen: {police: []}, says: [breaks cover in A1]}
  allowed: [m3 move C2]
  refused: {m3 reveal: not_hidden 12.4}

- case: Its first shot is an ambush, and its next is not
  rules: [12.4]
  options: *hidden
  units: {m1: punk_slingshot A1 hidden, p1: police_swat B1}
  orders:
    - m1 fire p1: 4 1
    - mob end_turn
    - police end_turn
    - m1 fire p1: 4 1
  expect: {units: {m1: A1, p1: B1 wia=1}, says: [4 +2 (ambush) = 6, "rolls 4: no casualties"]}

- case: A charge from hiding has the bonus in the first round only
  rules: [12.4]
  options: *hidden
  units: {m1: crowd_trained B3 hidden, p1: police_reserve C3}
  orders:
    - m1 move C3
    - mob end_turn: 2 1 1 3 1 6 1 1   # C, then nothing, then R
  expect: {units: {m1: C3, p1: D2}, says: [2 +2 (ambush) = 4, round 3]}

- case: A unit that has fired from ambush has no second bonus in Shock
  rules: [12.4]
  options: *hidden
  units: {m1: crowd_trained B3 hidden, p1: police_reserve C3}
  orders:
    - m1 fire p1: 1 1
    - m1 move C3
    - mob end_turn: 2 1 6 1 1
  expect: {units: {m1: C3, p1: D2}}

- case: A move into a hidden unit stops there, and is ambushed
  rules: [12.4]
  options: *hidden
  units: {p1: police_patrol A3, m1: crowd_trained C3 hidden}
  orders:
    - p1 move by B3 C3 D3
    - police end_turn: 1 4 1
  expect: {units: {p1: B3, m1: C3}, says: [is found in C3, 4 +2 (ambush) = 6]}

- case: A unit that could not have attacked stops short
  rules: [12.4]
  options: *hidden
  units: {p1: police_patrol A3 suppressed, m1: crowd_trained C3 hidden}
  orders: [p1 move by B3 C3 D3]
  expect: {units: {p1: B3 suppressed, m1: C3}}

- case: The referee's own path does not go round it, and later orders that it spoils are voided
  rules: [12.4, 7.3, 3.5]
  options: *hidden
  units: {p1: police_patrol A3, p2: police_patrol A3, m1: crowd_trained C3 hidden}
  orders: [p1 move D3, p2 move by B3 C3 D3]
  expect: {units: {p1: C3, m1: C3}, voided: {p2 move by B3 C3 D3: must_stop 7.2}}

- case: A retreat finds it, and goes elsewhere
  rules: [12.4, 8.7]
  options: *hidden
  units: {p1: police_riot B3, p2: police_riot D2 hidden, m1: crowd_untrained C3}
  orders:
    - p1 move C3
    - police end_turn: 5 1 1
  expect: {units: {p1: C3, p2: D2, m1: D3}}

- case: Gas and water find it, and it can be attacked in the same phase
  rules: [12.4]
  options: [hidden_setup, water_cannon, baton_rounds]
  units:
    {p1: police_riot A1, p2: water_cannon A1, p3: police_riot A1, m1: crowd_trained B1 hidden,
     m2: crowd_trained A3 hidden}
  orders:
    - p1 gas B1: 1
    - p2 water A3: 1
    - p3 baton_round m1: 1 5
  expect: {units: {m1: B1 suppressed, m2: A3}}

- case: A record may have passengers get out where an ambush stopped their truck
  rules: [12.4, 12.11, 3.5]
  options: [hidden_setup, vehicles]
  units: {p1: truck A3, p2: police_riot aboard=p1, m1: crowd_trained D3 hidden}
  orders: [p1 move by B3 C3 D3 E3 F3, p2 dismount C2]
  expect: {units: {p1: C3, p2: C2, m1: D3}}

- case: And if they were to get out at the end of its way, that order is voided
  rules: [12.4, 12.11, 3.5]
  options: [hidden_setup, vehicles]
  units: {p1: truck A3, p2: police_riot aboard=p1, m1: crowd_trained D3 hidden}
  orders: [p1 move by B3 C3 D3 E3 F3, p2 dismount F2]
  expect: {units: {p1: C3, m1: D3}, voided: {p2 dismount F2: out_of_range 12.11}}

- case: A unit that an ambush stopped takes no room where it was going
  rules: [12.4, 7.2, 3.5]
  options: *hidden
  units:
    {m1: crowd_trained A3, m2: crowd_trained D4, m3: crowd_trained D3, p1: police_riot B3 hidden}
  orders: [m1 move by B3 C3 D3, m2 move D3]
  expect: {units: {m1: B3, m2: D3, p1: B3}}

- case: With no ambush on the way, the same orders are refused whole
  rules: [12.4, 7.2, 3.5]
  options: *hidden
  units:
    {m1: crowd_trained A3, m2: crowd_trained D4, m3: crowd_trained D3, p1: police_riot H8 hidden}
  orders: [m1 move by B3 C3 D3, m2 move D3]
  expect: {refused: overstacked 7.2}

- case: A fire drives it out
  rules: [12.4, 11.4]
  options: *hidden
  units: {m1: punk_pistol B3 molotovs, p1: police_riot C3, p2: police_riot C3 hidden}
  orders:
    - m1 molotov p1: 1 1 5
  expect: {units: {p1: D2, p2: D2}}

- case: A hidden agitator steadies nobody
  rules: [12.4, 11.3]
  options: *hidden
  units: {p1: police_riot A1, m1: crowd_untrained B1, m2: agitator C1 hidden}
  orders:
    - p1 gas B1: 4
  expect: {units: {m1: B1 suppressed}, unseen: {police: [m2]}}

- case: It holds no zone until the game ends and it comes out
  rules: [12.4, 10.5]
  options: *hidden
  turn: 4
  scenario: {zones: {house: [A1]}}
  objectives:
    - {side: mob, kind: hold, zone: house, vp: 1, when: each_turn}
    - {side: police, kind: clear, zone: house, vp: 4, when: each_turn}
  units: {m1: punk_pistol A1 hidden, p1: police_riot H8}
  orders: [police end_turn, mob end_turn, police end_turn]
  expect: {units: {m1: A1}, vp: {mob: 1, police: 4}}

- case: No refusal tells whether hidden units have Molotovs
  rules: [12.4]
  options: *hidden
  units: {p1: police_riot A1, m1: crowd_trained B1, m2: punk_pistol H8 hidden}
  refused: {p1 molotov m1: no_molotovs 11.4}

- case: Hiding needs the option
  rules: [12.4]
  units: {m1: punk_pistol A1 hidden, p1: police_riot H8}
  expect: {invalid: [option_needed]}
