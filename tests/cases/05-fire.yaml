- case: A unit fires in any direction, up to its range
  rules: [5.1, 5.4]
  units:
    {m1: crowd_trained D4, p1: police_riot D2, p2: police_riot F6, p3: police_riot B4,
     p4: police_riot G4}
  allowed: [m1 fire p1, m1 fire p2, m1 fire p3]
  refused: {m1 fire p4: out_of_range 5.1 whose range is 2}

- case: Fire falls on one unit of a stack
  rules: [5.1]
  units: {m1: punk_slingshot A1, p1: police_patrol B1, p2: police_patrol B1}
  orders:
    - m1 fire p2: 6 5
  expect: {units: {p2: B1 suppressed wia=1}}

- case: Several attacks hit one unit, each on its own
  rules: [5.1, 5.3]
  units: {m1: crowd_trained A1, m2: crowd_trained A1, m3: crowd_trained A2, p1: police_patrol B1}
  orders:
    - m1 fire p1: 1 4
    - m2 fire p1: 1 5
    - m3 fire p1: 1 6
  expect: {units: {p1: eliminated}, says: [passes, is suppressed, is eliminated]}

- case: A miss still forces a check
  rules: [5.2, 5.3]
  units: {m1: punk_slingshot A1, p1: police_patrol B1}
  orders:
    - m1 fire p1: 5 5
  expect: {units: {p1: B1 suppressed}, says: ["rolls 5: no casualties"]}

- case: One burst can kill and wound several
  rules: [5.2, 5.4]
  levels: {police: 4}
  units: {p1: police_swat A1, m1: crowd_trained B1}
  orders:
    - p1 fire m1: 6 1
  expect:
    units: {m1: B1 wia=2 kia=1}
    says: ["6 +1 (a crowd as target) = 7: 2 WIA and 1 KIA"]

- case: The column is the Fire factor, and Fire 5 reads the column for 4
  rules: [5.4]
  levels: {mob: 4}
  units:
    {m1: punk_pistol A1, m2: punk_rifle A2, m3: punk_automatic A3, m4: punk_automatic A4,
     p1: police_swat B1, p2: police_swat B2, p3: police_swat B3, p4: police_swat B4}
  orders:
    - m1 fire p1: 5 1
    - m2 fire p2: 5 1
    - m3 fire p3: 4 1
    - m4 fire p4: 6 1
  expect: {units: {p2: B2 wia=1, p4: B4 wia=2}}

- case: Long range begins one square past the short range
  rules: [5.4]
  units: {m1: punk_slingshot A1, m2: punk_slingshot A2, p1: police_swat C1, p2: police_swat D2}
  orders:
    - m1 fire p1: 6 1
    - m2 fire p2: 6 1
  expect: {units: {p1: C1 wia=1}, says: [6 -1 (long range) = 5]}

- case: Trees and buildings cover the target, and do nothing to the firer
  rules: [5.4]
  map: [".t", ".#", "#,"]
  units:
    {m1: punk_slingshot A1, m2: punk_slingshot A2, m3: punk_slingshot A3, p1: police_swat B1,
     p2: police_swat B2, p3: police_swat B3}
  orders:
    - m1 fire p1: 6 1
    - m2 fire p2: 6 1
    - m3 fire p3: 6 1
  expect: {units: {p3: B3 wia=1}, says: [-1 (cover of trees), -1 (cover of building)]}

- case: A total below the table reads its first row
  rules: [5.4]
  map: ["....t"]
  levels: {police: 4}
  units: {p1: police_swat A1, m1: punk_pistol E1}
  orders:
    - p1 fire m1: 1 1
  expect: {says: ["= -1: no casualties"]}

- case: Stones hurt only a crowd, at close range, on a 6
  rules: [5.4]
  units: {m1: crowd_trained A1, m2: crowd_trained A1, r1: crowd_trained B1, p1: police_swat A2}
  orders:
    - m1 fire r1: 6 1
    - m2 fire p1: 6 1
  expect: {units: {r1: B1 wia=1}}

- case: A less-lethal weapon wounds where the table kills
  rules: [5.4]
  ruleset: {units: {punk_slingshot: {fire: 6}}}
  units: {m1: punk_slingshot A1, p1: police_swat B1}
  orders:
    - m1 fire p1: 6 1   # 1K 1W
  expect: {units: {p1: B1 wia=2}, vp: {mob: -2}}
