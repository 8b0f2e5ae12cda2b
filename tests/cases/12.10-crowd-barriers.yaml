- case: Barriers go anywhere in the set-up area before play, two to a carrier
  rules: [12.10]
  options: &barriers [crowd_barriers]
  sides: {police: {setup: ["A8:H8"]}}
  units: {m1: crowd_trained A1, p1: police_riot H8 crowd_barriers, p2: police_riot H8 crowd_barriers}
  orders: [p1 place_barrier A8, p1 place_barrier B8]
  expect: {units: {p1: H8 barriers=0}, markers: [barrier A8, barrier B8]}
  refused:
    p1 place_barrier C8: no_barriers 12.10
    p2 place_barrier C7: outside_setup 3.1
    p2 place_barrier A8: cannot_build 12.10

- case: Later one is put up in place of a move
  rules: [12.10]
  options: *barriers
  sides: {police: {setup: ["A8:H8"]}}
  units: {m1: crowd_trained A1, p1: police_riot H8 crowd_barriers}
  orders: [p1 erect_barrier G7]
  expect: {units: {p1: H8 barriers=1}, markers: [barrier G7]}
  refused:
    p1 move H7: already_moved 3.4
    p1 erect_barrier H7: already_moved 3.4
    p1 place_barrier A8: already_begun 3.1

- case: It needs clear ground out of doors, within reach
  rules: [12.10]
  options: *barriers
  map: ["#~..", "....", "...."]
  markers: [barricade A2, fire A3]
  units:
    {p1: police_riot B2 crowd_barriers, p2: marchers B3, m1: crowd_trained C2,
     p3: police_riot B2 crowd_barriers suppressed}
  allowed: [p1 erect_barrier B2, p1 erect_barrier C1]
  refused:
    p1 erect_barrier A1: cannot_build 12.10
    p1 erect_barrier B1: cannot_build 12.10
    p1 erect_barrier A2: cannot_build 12.10
    p1 erect_barrier A3: cannot_build 12.10
    p1 erect_barrier B3: cannot_build 12.10
    p1 erect_barrier C2: enemy_square 12.10
    p1 erect_barrier D2: out_of_range 12.10
    p3 erect_barrier C1: suppressed 4.2

- case: It stops a crowd, and costs punks 1 more
  rules: [12.10]
  options: *barriers
  map: ["......."]
  markers: [barrier B1]
  units: {m1: crowd_trained A1, m2: punk_pistol A1, p1: police_riot G1}
  allowed: [m2 move E1]
  refused:
    m1 move B1: obstructed 7.2 the barrier in B1
    m2 move by B1 C1 D1 E1 F1: too_far 7.1 costs 6
    m2 pull_down B1: cannot_clear 12.10
    m1 pull_down A1: no_barrier 12.10

- case: A crowd pulls one down on a 3, and the next goes through
  rules: [12.10]
  options: *barriers
  markers: [barrier B1]
  units: {m1: crowd_trained A1, m2: crowd_trained A1, m3: crowd_trained A2, p1: police_riot H8}
  orders:
    - m1 pull_down B1: 2
    - m2 pull_down B1: 3
    - m3 move B1
  expect: {units: {m3: B1}, markers: []}
  refused: {m1 move A2: already_moved 3.4}

- case: With Police behind it, that takes a 5
  rules: [12.10]
  options: *barriers
  markers: [barrier B1, barrier D1]
  units: {m1: crowd_trained A1, m2: crowd_trained A1, m3: crowd_trained A2, p1: police_riot B1}
  orders:
    - m1 pull_down B1: 4
    - m2 pull_down B1: 5
  expect: {markers: [barrier D1], says: [it stands, it falls]}
  refused: {m3 pull_down D1: out_of_range 12.10}
