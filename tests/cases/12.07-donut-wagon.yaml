- case: It steadies Police in and next to its square, but no farther
  rules: [12.7, 4.6]
  options: [donut_wagon]
  units:
    {m1: crowd_trained B1, m2: crowd_trained B1, m3: crowd_trained C1, p1: donut_wagon A2,
     p2: police_patrol A2, p3: police_patrol B2, p4: police_patrol C2}
  orders:
    - m1 fire p2: 1 5
    - m2 fire p3: 1 5
    - m3 fire p4: 1 5
  expect: {units: {p4: C2 suppressed}, says: [5 -1 (a Donut Wagon nearby) = 4]}

- case: Two are no better than one
  rules: [12.7]
  options: [donut_wagon]
  units: {m1: crowd_trained A1, p1: police_patrol B1, p2: donut_wagon C1, p3: donut_wagon C2}
  orders:
    - m1 fire p1: 1 6
  expect: {units: {p1: B1 suppressed}}

- case: It does nothing for itself, or for the Mob
  rules: [12.7]
  options: [donut_wagon]
  units: {m1: crowd_untrained A1, p1: donut_wagon B1, p2: police_riot A2}
  orders:
    - m1 fire p1: 1 5
    - mob end_turn
    - p2 gas A1: 4
  expect: {units: {p1: B1 suppressed, m1: A1 suppressed}}
