- case: Two Mobs can fight with no Police
  rules: [2.1, 2.9]
  units: {m1: crowd_trained A1, r1: crowd_untrained B1}
  orders:
    - m1 fire r1: 1 4   # 4 is above Morale 3
    - mob end_turn
    - rival end_turn
  expect: {units: {r1: B1}, next: turn 2 mob, says: [is suppressed, r1 recovers]}

- case: Among three sides, each is the enemy of both others
  rules: [2.1, 2.9]
  units: {m1: crowd_trained B2, m2: crowd_trained B1, r1: crowd_trained A2, p1: police_riot C2}
  allowed: [m1 fire r1, m1 fire p1, m1 move A2, m1 move C2]
  refused:
    m1 fire m2: not_an_enemy 5.1
    m1 move by A2 A3: must_stop 7.2
    mob move unit=r1 A3: not_your_unit 2.9
    m1 fire p11: unknown_unit 2.2 Did you mean 'p1'?

- case: The five grades of Police, the four of punks and both crowds take the field
  rules: [2.3]
  units:
    {p1: police_reserve A1, p2: police_patrol B1, p3: police_riot C1, p4: police_tactical D1,
     p5: police_swat E1, m1: punk_slingshot A8, m2: punk_pistol B8, m3: punk_rifle C8,
     m4: punk_automatic D8, m5: crowd_trained E8, m6: crowd_untrained F8}
  expect: {invalid: []}

- case: A force may spend exactly its limit, equipment included
  rules: [2.5]
  ruleset: &prices
    units: {police_riot: {points: 24}, police_swat: {points: 40}}
    equipment: {gas_gun: {points: 4}}
  sides: {police: {points: 52}}
  units: {m1: crowd_trained A1, p1: police_riot H8 gas_gun, p2: police_riot H8}
  expect: {points: {police: 52}}

- case: A force may not spend a point more
  rules: [2.5]
  ruleset: *prices
  sides: {police: {points: 51}}
  units: {m1: crowd_trained A1, p1: police_riot H8 gas_gun, p2: police_riot H8}
  expect: {invalid: [over_points]}

- case: A package is a whole force, of six units in Small Elite and twenty-five in Large Mob
  rules: [2.6]
  sides:
    mob: {setup: ["A1:H3"], force: {package: large_mob}}
    police: {setup: ["A8:H8"], force: {package: small_elite}}
  allowed: [mob place unit=mob-25 A3, police place unit=police-6 H8]
  refused:
    mob place unit=mob-26 A3: unknown_unit 2.2
    police place unit=police-7 H8: unknown_unit 2.2

- case: A unit serves only the role of its type
  rules: [2.7]
  units: {m1: police_riot A1, p1: police_riot H8}
  expect: {invalid: [wrong_role]}

- case: A square takes two crowds and an agitator, which make 7, and no more
  rules: [2.7, 7.2]
  units:
    {m1: crowd_trained B1, m2: crowd_trained B1, m3: agitator A1, m4: agitator A1,
     p1: police_riot H8}
  orders: [m3 move B1]
  expect: {units: {m3: B1}}
  allowed: [m4 move by B1 C1]
  refused: {m4 move B1: overstacked 7.2 limit of 7}

- case: Stacking is counted for each side by itself
  rules: [2.7]
  units:
    {m1: crowd_trained B1, m2: crowd_trained B1, m3: agitator B1, p1: police_riot A1,
     p2: police_riot A1, p3: police_riot A1, p4: police_riot A2}
  orders: [p1 move B1, p2 move B1, p3 move B1]
  expect: {units: {p1: B1, p2: B1, p3: B1}}
  refused: {p4 move B1: overstacked 7.2}

- case: Three snipers are allowed
  rules: [2.7]
  units: {m1: mob_sniper A1, m2: mob_sniper A1, m3: mob_sniper A1, p1: police_riot H8}
  expect: {invalid: []}

- case: A fourth sniper is not
  rules: [2.7]
  units:
    {m1: mob_sniper A1, m2: mob_sniper A1, m3: mob_sniper A1, m4: mob_sniper A1, p1: police_riot H8}
  expect: {invalid: [composition]}

- case: SWAT may cost half of the limit, however little else is bought
  rules: [2.7]
  ruleset: *prices
  sides: {police: {points: 80}}
  units: {m1: crowd_trained A1, p1: police_swat H8}
  expect: {invalid: []}

- case: SWAT may not cost more than half of the limit
  rules: [2.7]
  ruleset: *prices
  sides: {police: {points: 79}}
  units: {m1: crowd_trained A1, p1: police_swat H8}
  expect: {invalid: [composition]}

- case: A gas gun needs a Police group to carry it
  rules: [2.7]
  units: {m1: crowd_trained A1, p1: police_sniper H8 gas_gun}
  expect: {invalid: [no_carrier]}

- case: A unit one short of its limit of losses stays, and the firer's side is charged
  rules: [2.8]
  levels: {police: 4}
  units: {p1: police_swat A1, m1: punk_pistol B1 wia=1}
  orders:
    - p1 fire m1: 6 1   # 1K 1W makes 3 of 4
  expect: {units: {m1: B1 wia=2 kia=1}, vp: {police: -6, mob: 0}}

- case: WIA and KIA together reach the limit, and the unit goes with no morale check
  rules: [2.8, 5.4]
  levels: {police: 4}
  units: {p1: police_swat A1, m1: punk_pistol B1 wia=2, m2: punk_pistol H8}
  orders:
    - p1 fire m1: 6
  expect:
    units: {m1: eliminated wia=3 kia=1}
    vp: {police: -3}   # 3 for the punks, less 1 and 5
    says: [its losses have reached its limit]

- case: A unit whose morale breaks is gone, but nobody in it is hurt
  rules: [2.8]
  units: {m1: crowd_trained A1, p1: police_patrol B1 suppressed, p2: police_patrol H8}
  orders:
    - m1 fire p1: 1 6
  expect: {units: {p1: eliminated}, vp: {mob: 4}}

- case: Fire 0 cannot fire at any level
  rules: [2.9]
  levels: {police: 4}
  units: {p1: police_reserve A1, m1: crowd_trained B1}
  refused: {p1 fire m1: cannot_fire 2.9}

- case: A printed Shock of 0 keeps a unit out of an enemy's square, even behind friends
  rules: [2.9]
  units: {m1: crowd_trained A1, m2: agitator A1, m3: mob_sniper A1, p1: police_riot B1}
  orders: [m1 move B1]
  expect: {units: {m1: B1}}
  refused: {m2 move B1: no_shock 2.9, m3 move B1: no_shock 2.9}

- case: A unit of an optional rule needs that rule
  rules: [2.7]
  units: {m1: crowd_trained A1, p1: police_mounted H8}
  expect: {invalid: [option_needed]}

- case: A scenario's year bars what had not been invented
  rules: [2.7]
  scenario: {period: 1871}
  units: {m1: crowd_trained A1, p1: police_patrol H8 gas_gun}
  expect: {invalid: [out_of_period]}

- case: A scenario can list what a side may field
  rules: [2.7]
  sides: {police: {allowed: [police_patrol]}}
  units: {m1: crowd_trained A1, p1: police_patrol H8, p2: police_riot H8}
  expect: {invalid: [not_allowed]}
