- case: The whole square checks, and those who fail are suppressed and pushed back
  rules: [12.2]
  options: [water_cannon]
  units:
    {p1: water_cannon A3, m1: crowd_untrained D3, m2: crowd_untrained D3}
  orders:
    - p1 water D3: 3 4
  expect: {units: {m2: E2 suppressed}}
  refused: {p1 water D3: already_fired 3.4}

- case: With nowhere to go they stay, and a 7 still eliminates
  rules: [12.2]
  options: [water_cannon]
  map: [".."]
  units: {p1: water_cannon A1, m1: crowd_untrained B1, m2: crowd_untrained B1 suppressed}
  orders:
    - p1 water B1: 6 6
  expect: {units: {m1: B1 suppressed, m2: eliminated}}

- case: A unit pushed into gas checks there too
  rules: [12.2, 6.4]
  options: [water_cannon]
  map: ["..."]
  markers: [gas C1]
  units: {p1: water_cannon A1, m1: crowd_untrained B1, m2: crowd_untrained C1}
  orders:
    - p1 water B1: 4 6
  expect: {units: {m1: eliminated}}

- case: It soaks friends, but not vehicles or a sniper on the roof
  rules: [12.2]
  options: [water_cannon]
  map: ["..#", "...", "..."]
  units:
    {p1: water_cannon A1, p2: water_cannon A1, p3: police_reserve A2, p4: parked_vehicle A2,
     m1: mob_sniper C1}
  orders:
    - p1 water C1
    - p2 water A2: 4
  expect: {units: {p3: B3 suppressed}}

- case: It puts out a fire
  rules: [12.2, 11.4]
  options: [water_cannon]
  markers: [fire C1]
  units: {p1: water_cannon A1, m1: crowd_untrained H8}
  orders: [p1 water C1, p1 move C1]
  expect: {units: {p1: C1}, markers: []}

- case: The jet reaches three squares, and needs a clear line
  rules: [12.2]
  options: [water_cannon]
  units: {p1: water_cannon A1, p2: police_riot A2, m1: crowd_untrained H8}
  allowed: [p1 water D1]
  refused:
    p1 water E1: out_of_range 12.2
    p1 water A1: out_of_range 12.2
    p1 water A3: no_line_of_sight 1.5
    p2 water B2: cannot_fire 12.2

- case: It needs level 1, and stays out of buildings like any vehicle
  rules: [12.2, 9.1, 1.3]
  options: [water_cannon]
  levels: {police: 0}
  map: ["#.."]
  units: {p1: water_cannon B1, m1: crowd_untrained C1}
  refused: {p1 water C1: engagement_level 9.1, p1 move A1: impassable 1.3}

- case: A friend whom the jet has pushed back moves on from where it then stands
  rules: [12.2, 3.5]
  options: [water_cannon]
  units: {p1: water_cannon A3, p2: police_patrol C3, m1: crowd_trained H8}
  orders:
    - p1 water C3: 5
    - p2 move by E2
  expect: {units: {p2: E2 suppressed}}

- case: If it stood firm, that move is voided
  rules: [12.2, 3.5]
  options: [water_cannon]
  units: {p1: water_cannon A3, p2: police_patrol C3, m1: crowd_trained H8}
  orders:
    - p1 water C3: 1
    - p2 move by E2
  expect: {voided: {p2 move by E2: broken_path 1.4}}
