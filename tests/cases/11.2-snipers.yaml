- case: A sniper holds its fire below level 3
  rules: [11.2, 9.1]
  levels: {mob: 2}
  units: {m1: mob_sniper A1, p1: police_riot C1}
  refused: {m1 fire p1: engagement_level 9.1 needs Engagement Level 3}

- case: At level 3 it shoots individuals and groups, but not crowds
  rules: [11.2, 9.1]
  levels: {police: 3}
  units: {p1: police_sniper A1, m1: agitator C1, m2: punk_pistol A3, m3: crowd_trained C3}
  allowed: [p1 fire m1, p1 fire m2]
  refused: {p1 fire m3: engagement_level 11.2}

- case: It can pick an agitator out of a crowd
  rules: [11.2, 5.1]
  levels: {police: 3}
  units: {p1: police_sniper A1, m1: crowd_trained H1, m2: agitator H1}
  orders:
    - p1 fire m2: 5 5
  expect: {units: {m2: H1 suppressed wia=1}}

- case: A Police sniper reaches 14 squares, and at level 4 kills in a crowd
  rules: [11.2]
  map: ["................", "................"]
  levels: {police: 4}
  units:
    {p1: police_sniper A1, p2: police_sniper A2, p3: police_sniper E1, m1: crowd_trained O1,
     m2: crowd_trained P2, m3: punk_pistol O2}
  orders:
    - p3 fire m1: 6 1   # 10 squares is still short range
  expect: {units: {m1: O1 kia=1}}
  allowed: [p2 fire m3]
  refused: {p2 fire m2: out_of_range 5.1 whose range is 14}

- case: At level 3 it does not shoot vehicles either
  rules: [11.2]
  levels: {mob: 3}
  units: {m1: mob_sniper A1, p1: parked_vehicle C1, p2: police_riot H8}
  refused: {m1 fire p1: engagement_level 11.2}
