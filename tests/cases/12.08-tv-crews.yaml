- case: Within a square of a crew, a KIA becomes a WIA and a WIA is dropped
  rules: [12.8]
  options: [tv_crews]
  levels: {police: 4}
  units:
    {p1: police_swat A1, p2: police_swat A2, p3: police_swat A3, m1: punk_pistol B1,
     m2: punk_pistol B2, m3: punk_pistol B3, m4: tv_crew B1, m5: tv_crew C1}
  orders:
    - p1 fire m1: 6 1   # 1K 1W, and a second crew adds nothing
    - p2 fire m2: 4 4   # 1W; with no losses the check is a plain one
    - p3 fire m3: 4 1   # two squares from the crews
  expect:
    units: {m1: B1 wia=2, m3: B3 wia=1}
    says: ["1 WIA and 1 KIA, downgraded before the cameras to 2 WIA"]

- case: In Shock a retreat becomes a check and a check nothing, for both sides and whoever's crew
  rules: [12.8]
  options: [tv_crews]
  units: {p1: police_swat B3, p2: police_reserve B3, p3: police_tv_crew B3, m1: crowd_untrained C3}
  orders:
    - p1 move C3
    - p2 move C3
    - police end_turn: 4 4 1 6 1 1   # R and C become C and nothing; then R 1W becomes R
  expect: {units: {p1: C3, p2: C3, m1: D2}}

- case: A crew neither holds nor blocks its square, and enters no enemy's
  rules: [12.8, 2.9]
  options: [tv_crews]
  levels: {police: 4}
  map: ["....."]
  units: {p1: police_riot A1, p2: police_sniper A1, m1: tv_crew B1, m2: crowd_trained D1}
  orders:
    - p1 fire m2: 1 1
    - p1 move by B1 C1
    - p2 move B1
    - police end_turn
  expect: {units: {p1: C1, p2: B1}, next: turn 2 mob}
  allowed: [m1 move A1]
  refused: {m1 move C1: no_shock 2.9}

- case: A crew in a contested square takes no part in the fight
  rules: [12.8, 2.9]
  options: [tv_crews]
  units: {p1: police_swat B3, p2: police_reserve B3, m1: crowd_untrained C3, m2: tv_crew C3}
  orders:
    - p1 move C3
    - p2 move C3
    - police end_turn: 6 1 1
  expect: {units: {p1: C3, p2: C3, m1: D2}}
