- case: A crowd or a group builds a barricade in place of its move
  rules: [11.1]
  units:
    {m1: crowd_untrained A1, m2: punk_pistol B1, m3: crowd_trained A1, m4: crowd_trained C1,
     p1: police_riot H8}
  orders: [m1 build_barricade, m2 build_barricade, m4 move D1]
  expect: {units: {m4: D1}, markers: [barricade A1, barricade B1]}
  refused:
    m1 move A2: already_moved 3.4
    m4 build_barricade: already_moved 3.4
    m3 build_barricade: cannot_build 11.1 has a barricade already

- case: Not an individual, not a suppressed unit, and not off the street
  rules: [11.1]
  map: [".,."]
  units: {m1: agitator A1, m2: crowd_trained A1 suppressed, m3: crowd_trained B1, p1: police_riot C1}
  refused:
    m1 build_barricade: cannot_build 11.1 is neither
    m2 build_barricade: suppressed 4.2
    m3 build_barricade: cannot_build 11.1 not in a street

- case: Nor where it would wall in a vehicle
  rules: [11.1]
  ruleset: {units: {parked_vehicle: {role: mob}}}
  units: {m1: crowd_trained A1, m2: parked_vehicle A1, p1: police_riot C1}
  refused: {m1 build_barricade: cannot_build 11.1 A vehicle}

- case: The Police build none, and pay 1 more to cross one
  rules: [11.1]
  map: ["......"]
  markers: [barricade B1]
  units: {p1: police_riot A1, m1: crowd_trained F1}
  allowed: [p1 move D1]
  refused: {p1 build_barricade: cannot_build 11.1, p1 move by B1 C1 D1 E1: too_far 7.1 costs 5}

- case: It covers the unit behind it, and blocks no sight
  rules: [11.1]
  markers: [barricade B1, barricade C1]
  units: {m1: punk_slingshot A1, p1: police_swat C1}
  orders:
    - m1 fire p1: 6 1
  expect: {says: ["6 -1 (cover of a barricade) = 5: no casualties"]}

- case: It takes 1 off the roll of the side that storms it
  rules: [11.1]
  markers: [barricade C3]
  units: {p1: police_riot B3, m1: crowd_untrained C3}
  orders:
    - p1 move C3
    - police end_turn: 3 4 1 6 1 1   # none against C, then R against none
  expect: {units: {p1: C3, m1: D2}, markers: [barricade C3], says: [3 -1 (storming a barricade)]}

- case: A group in it or beside it clears it on a 4, in place of its move
  rules: [11.1]
  markers: [barricade B1]
  units: {p1: police_riot A1, p2: police_riot B1, m1: crowd_trained H8}
  orders:
    - p1 clear_barricade B1: 3
    - p2 clear_barricade B1: 4
  expect: {markers: [], says: [it stands, it is cleared]}
  refused: {p1 move A2: already_moved 3.4}

- case: Who cannot clear, and what cannot be cleared
  rules: [11.1]
  markers: [barricade B1, barricade B2, barricade D1]
  units:
    {m1: punk_pistol A1, m2: crowd_trained A1, m3: punk_pistol A2 suppressed, p1: police_riot B2}
  allowed: [m1 clear_barricade B1]
  refused:
    m2 clear_barricade B1: cannot_clear 11.1
    m3 clear_barricade B1: suppressed 4.2
    m1 clear_barricade B2: cannot_clear 11.1 The enemy holds
    m1 clear_barricade D1: out_of_range 11.1
    m1 clear_barricade A2: no_barricade 11.1

- case: It stops every vehicle, and only an armoured one can clear it
  rules: [11.1]
  options: [vehicles]
  markers: [barricade B1]
  units: {p1: tank A1, p2: truck A1, m1: crowd_trained H8}
  allowed: [p1 clear_barricade B1]
  refused:
    p1 move B1: obstructed 7.2 the barricade in B1
    p2 move B1: obstructed 7.2
    p2 clear_barricade B1: cannot_clear 11.1
