- case: An agitator steadies units in its square and next to it, but no farther
  rules: [11.3, 4.6]
  markers: [gas A1, gas B2, gas C3]
  units:
    {m1: crowd_untrained A1, m2: crowd_untrained B2, m3: crowd_untrained C3, m4: agitator A1,
     p1: police_riot H8}
  orders:
    - police end_turn: 4 1 4 4   # m1, m4, m2, m3
  expect: {units: {m3: C3 suppressed}}

- case: Two agitators are no better than one
  rules: [11.3]
  units: {p1: police_riot A1, m1: crowd_untrained B1, m2: agitator C1, m3: agitator C2}
  orders:
    - p1 gas B1: 5
  expect: {units: {m1: B1 suppressed}, says: [5 -1 (an agitator nearby) = 4]}

- case: An agitator steadies neither itself nor the other Mob
  rules: [11.3]
  units: {p1: police_riot A1, p2: police_riot A1, m1: agitator B1, m2: crowd_trained H8,
          r1: crowd_untrained B2}
  orders:
    - p1 gas B1: 6
    - p2 gas B2: 4
  expect: {units: {m1: B1 suppressed, r1: B2 suppressed}}

- case: Police arrest every agitator who has no group or crowd, with no dice
  rules: [11.3]
  units: {p1: police_reserve A1, m1: agitator B1, m2: agitator B1, m3: crowd_trained C1}
  orders: [p1 move B1, police end_turn]
  expect: {units: {p1: B1, m1: eliminated, m2: eliminated}, vp: {police: 8}, says: [arrests m1]}

- case: A sniper is no protection, and is then fought
  rules: [11.3]
  units: {p1: police_riot B3, m1: agitator C3, m2: mob_sniper C3}
  orders:
    - p1 move C3
    - police end_turn: 5 1
  expect: {units: {p1: C3, m1: eliminated, m2: D2}}

- case: Even a suppressed crowd prevents the arrest, and the agitator retreats with it
  rules: [11.3]
  units: {p1: police_riot B3, m1: crowd_untrained C3 suppressed, m2: agitator C3}
  orders:
    - p1 move C3
    - police end_turn: 5 1 1
  expect: {units: {p1: C3, m1: D2 suppressed, m2: D2}}

- case: Another Mob arrests nobody, and must drive the agitator off
  rules: [11.3]
  units: {m1: crowd_trained B3, r1: agitator C3, r2: crowd_trained H8}
  orders:
    - m1 move C3
    - mob end_turn: 6 1
  expect: {units: {m1: C3, r1: D2}}
