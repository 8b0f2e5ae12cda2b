- case: The beam forces a check at +1, and on a 5 injures nobody
  rules: [12.3]
  options: [active_denial]
  units: {p1: active_denial A1, m1: crowd_untrained H1, m2: crowd_untrained H1}
  orders:
    - p1 beam m1: 5 3
  expect: {units: {m1: H1 suppressed}, says: [only pain, 3 +1 (the pain) = 4]}

- case: On a 6 it wounds, which makes the check harder still
  rules: [12.3]
  options: [active_denial]
  units: {p1: active_denial A1, m1: crowd_trained H1, m2: crowd_untrained H8}
  orders:
    - p1 beam m1: 6 5
  expect: {units: {m1: eliminated wia=1}, vp: {police: 2}}

- case: It reaches eight squares, and needs a clear line
  rules: [12.3]
  options: [active_denial]
  map: ["..........", ".t........"]
  units:
    {p1: active_denial A1, p2: active_denial A2, p3: police_riot A2, m1: crowd_trained I1,
     m2: crowd_trained J1, m3: crowd_trained C2}
  allowed: [p1 beam m1]
  refused:
    p1 beam m2: out_of_range 5.1
    p2 beam m3: no_line_of_sight 1.5
    p3 beam m1: cannot_fire 12.3

- case: It needs level 1
  rules: [12.3]
  options: [active_denial]
  levels: {police: 0}
  units: {p1: active_denial A1, m1: crowd_trained B1}
  refused: {p1 beam m1: engagement_level 9.1}

- case: It does nothing to a vehicle
  rules: [12.3]
  options: [active_denial]
  ruleset: {units: {parked_vehicle: {role: mob}}}
  units: {p1: active_denial A1, m1: parked_vehicle B1, m2: crowd_trained H8}
  refused: {p1 beam m1: immune 12.3}
