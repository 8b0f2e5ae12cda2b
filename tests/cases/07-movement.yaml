- case: A unit spends up to its Movement factor
  rules: [7.1]
  units: {m1: crowd_trained A1, m2: punk_slingshot A2, p1: police_riot H8}
  allowed: [m1 move B1, m1 move D1, m2 move F2]
  refused:
    m1 move E1: too_far 7.1 has Movement 3, and the way to E1 costs 4
    m2 move G2: too_far 7.1
    m1 move by B1 B2 C2 C1: too_far 7.1 costs 4
    m1 move A1: no_move 7.1

- case: A unit may enter an enemy's square, and stops there
  rules: [7.1, 7.2]
  map: ["...."]
  units: {m1: punk_slingshot A1, p1: police_riot C1}
  allowed: [m1 move C1]
  refused: {m1 move by B1 C1 D1: must_stop 7.2 ends in C1, m1 move D1: no_route 7.2}

- case: Passing next to an enemy costs nothing
  rules: [7.2]
  units: {m1: crowd_trained A1, p1: police_riot B2}
  allowed: [m1 move by B1 C1 D1]

- case: A step costs the square entered, not the one left
  rules: [7.2]
  map: ["#,t#.", "=====", "....."]
  units: {m1: punk_slingshot A1, p1: police_riot A3}
  allowed: [m1 move D1]   # 1 + 2 + 2
  refused: {m1 move E1: too_far 7.1 costs 6}

- case: No diagonal step passes between two closed squares
  rules: [7.2]
  map:
    - ".=."
    - "~.."
    - "..."
  units: {m1: punk_slingshot B2, p1: police_riot C3}
  allowed: [m1 move by C1, m1 move by A3]
  refused: {m1 move by A1: blocked_diagonal 7.2, m1 move A1: no_route 7.2}

- case: Two buildings bar that step to a crowd, but not to punks, who could enter them
  rules: [7.2]
  map:
    - ".#."
    - "#.."
    - "..."
  units: {m1: crowd_trained B2, m2: punk_pistol B2, p1: police_riot C3}
  allowed: [m2 move by A1]
  refused: {m1 move by A1: blocked_diagonal 7.2}

- case: A diagonal line holds, whichever enemies make it
  rules: [7.2]
  units: {m1: punk_slingshot A1, p1: police_reserve B1, r1: crowd_untrained A2}
  allowed: [m1 move B1]
  refused: {m1 move by B2: blocked_diagonal 7.2, m1 move C3: no_route 7.2}

- case: Friends are no such line, and a full square can be crossed
  rules: [7.2]
  units:
    {m1: crowd_trained A1, m2: crowd_trained B1, m3: crowd_trained A2, m4: crowd_trained B2,
     m5: crowd_trained B2, p1: police_riot H8}
  allowed: [m1 move by B2 C3]
  refused: {m1 move B2: overstacked 7.2}

- case: A unit that leaves makes room for the next
  rules: [7.2]
  units: {m1: crowd_trained A1, m2: crowd_trained B1, m3: crowd_trained B1, p1: police_riot H8}
  orders: [m2 move C1, m1 move B1]
  expect: {units: {m1: B1, m2: C1}}

- case: Given a destination, the referee takes the cheapest way
  rules: [7.3]
  map:
    - ".tt."
    - "...."
  units: {m1: punk_slingshot A1, p1: police_riot D2}
  orders: [m1 move D1]
  expect: {units: {m1: D1}, says: [by B2 and C2]}

- case: Of equal ways it takes the straight one
  rules: [7.3]
  units: {m1: crowd_trained B4, p1: police_riot H8}
  orders: [m1 move E4]
  expect: {units: {m1: E4}, says: [by C4 and D4]}

- case: It goes round gas when the unit can afford to
  rules: [7.3]
  map: ["...", "...", "...", "..."]
  markers: [gas B1, gas B2]
  units: {m1: punk_slingshot A1, p1: police_riot A4}
  orders: [m1 move C1]
  expect: {units: {m1: C1}, says: ["by A2, B3 and C2"]}

- case: And through it when the unit cannot
  rules: [7.3]
  map: ["...", "...", "...", "..."]
  markers: [gas B1, gas B2]
  units: {m1: crowd_trained A1, p1: police_riot A4}
  orders:
    - m1 move C1: 1
  expect: {units: {m1: C1}}

- case: Police have no reason to go round
  rules: [7.3]
  markers: [gas B1]
  units: {p1: police_riot A1, m1: crowd_trained H8}
  orders: [p1 move C1]
  expect: {units: {p1: C1}, says: [to C1 by B1]}

- case: A path is followed as given, and may name the square that it starts from
  rules: [7.3]
  markers: [gas A2]
  units: {m1: crowd_trained A1, m2: crowd_trained H1, p1: police_riot H8}
  orders:
    - m1 move by A1 A2 B2 B1: 1
  expect: {units: {m1: B1}}
  refused: {m2 move by H2 H3 to=H4: broken_path 7.3}
