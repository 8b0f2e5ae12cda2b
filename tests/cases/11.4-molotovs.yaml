# The dice of a Molotov are the Fire table, the target's morale, and the chance of a fire.

- case: A Molotov attacks at Fire 3, and starts no fire on a 4
  rules: [11.4]
  units: {m1: punk_pistol A1 molotovs, p1: police_riot B1}
  orders:
    - m1 molotov p1: 5 1 4
  expect: {units: {p1: B1 wia=1, m1: A1 molotovs=1}, markers: []}
  refused: {m1 molotov p1: already_fired 3.4}

- case: It reaches two squares, and the supply runs out
  rules: [11.4]
  units:
    {m1: punk_rifle A1 molotovs, m2: punk_rifle A1, p1: police_riot C1, p2: police_riot A4}
  orders:
    - m1 molotov p1: 5 1 1   # long range makes it a 4
    - mob end_turn
    - police end_turn
    - m1 molotov p1: 1 1 1
    - mob end_turn
    - police end_turn
  expect: {units: {m1: A1 molotovs=0}}
  refused: {m1 molotov p1: no_molotovs 11.4, m2 molotov p1: no_molotovs 11.4}

- case: It goes no farther
  rules: [11.4]
  units: {m1: punk_rifle A1 molotovs, p1: police_riot D1}
  refused: {m1 molotov p1: out_of_range 5.1}

- case: It needs level 1
  rules: [11.4, 9.1]
  levels: {mob: 0}
  units: {m1: punk_rifle A1 molotovs, p1: police_riot B1}
  refused: {m1 molotov p1: engagement_level 9.1}

- case: It harms a tank, and kills nobody in a crowd
  rules: [11.4, 12.11]
  options: [vehicles]
  units: {m1: punk_rifle A1 molotovs, m2: punk_rifle A1 molotovs, p1: tank B1, p2: marchers A2}
  orders:
    - m1 molotov p1: 6 1 1
    - m2 molotov p2: 6 1 1   # 7 is 1K
  expect: {units: {p1: B1 wia=1, p2: A2 wia=1}}

- case: On a 5 the square burns, and all in it leave with no further check
  rules: [11.4]
  units: {m1: punk_pistol B3 molotovs, p1: police_riot C3, p2: police_riot C3, p3: parked_vehicle C3}
  orders:
    - m1 molotov p1: 1 1 5
  expect: {units: {p1: D2, p2: D2, p3: eliminated}, markers: [fire C3], vp: {mob: 3}}
  refused: {m1 move C3: obstructed 7.2 the fire in C3}

- case: The square can catch even when the target is gone
  rules: [11.4]
  units: {m1: punk_pistol A1 molotovs, p1: police_sniper B1, p2: police_riot H8}
  orders:
    - m1 molotov p1: 6 6
  expect: {units: {p1: eliminated wia=1}, markers: [fire B1]}

- case: A fire blocks sight, even from a roof, and bars a diagonal
  rules: [11.4, 1.5, 7.2]
  map: ["#...", "~..."]
  markers: [fire B1]
  levels: {police: 3}
  units: {p1: police_sniper A1, m1: punk_pistol D1}
  refused: {p1 fire m1: no_line_of_sight 1.5, p1 move by B2: blocked_diagonal 7.2}

- case: Fires are rolled for after gas, in reading order, and go out on a 5
  rules: [11.4, 3.2, 3.6]
  markers: [fire A3, fire D1, gas H4]
  units: {m1: crowd_untrained H4, p1: police_riot H8}
  orders:
    - police end_turn: 1 4 5
  expect: {markers: [fire D1, gas H4 old]}
