- case: Two sheets side by side make a squarish map, 24 by 16
  rules: [1.1, 1.2]
  scenario: {map: {rows: null, sheets: [old_town, park_side]}}
  units: {m1: crowd_untrained K4, p1: police_riot X13}
  orders: [m1 move by L4 M4 N4]
  expect: {units: {m1: N4}}
  refused: {m1 move Y4: unknown_square 1.2 from A1 to X16}

- case: End to end they make a long map, 12 by 32, even with one upside down
  rules: [1.1, 1.2]
  scenario: {map: {rows: null, join: down, sheets: [old_town, {sheet: park_side, rotate: 180}]}}
  units: {m1: crowd_untrained C15, p1: police_riot F32}
  orders: [m1 move by C16 C17 C18]
  expect: {units: {m1: C18}}
  refused: {m1 move C33: unknown_square 1.2 from A1 to L32}

- case: One sheet can be used alone
  rules: [1.1, 1.2]
  scenario: {map: {rows: null, sheets: [old_town]}}
  units: {m1: crowd_untrained L4, p1: police_riot A4}
  refused: {m1 move M4: unknown_square 1.2 from A1 to L16}

- case: After Z come AA, BB and CC
  rules: [1.2]
  map: ["............................."]
  units: {m1: crowd_untrained Z1, p1: police_riot A1}
  orders: [m1 move CC1]
  expect: {units: {m1: CC1}, says: [from Z1 to CC1 by AA1 and BB1]}

- case: Nobody enters a wall or water
  rules: [1.3]
  map: [".=.", "~,.", "..."]
  units: {m1: punk_slingshot B2, p1: police_riot C3}
  refused:
    m1 move B1: impassable 1.3 which is wall
    m1 move A2: impassable 1.3 which is water
    m1 move by B1 C1: impassable 1.3 cannot enter B1

- case: Groups and individuals enter buildings, and crowds stay out but enter trees
  rules: [1.3, 2.2]
  map: [".#.", "t.."]
  units: {m1: crowd_trained A1, m2: punk_pistol A1, m3: agitator A1, p1: police_riot C2}
  allowed: [m2 move B1, m3 move B1, m1 move A2]
  refused: {m1 move B1: impassable 1.3 which is building}

- case: A scenario can open one building to crowds
  rules: [1.3]
  map: ["#.#", "..."]
  scenario: {map: {open: [A1]}}
  units: {m1: crowd_trained B1, p1: police_riot C2}
  allowed: [m1 move A1]
  refused: {m1 move C1: impassable 1.3}

- case: A move that ends on an exit leaves the map, and one that passes over it does not
  rules: [1.3]
  scenario: {exits: [{squares: [B1]}]}
  units: {m1: crowd_trained A1, m2: crowd_trained A1, p1: police_riot H8}
  orders: [m1 move B1, m2 move by B1 C1]
  expect: {units: {m1: exited, m2: C1}, says: [m1 leaves the map]}

- case: A wall that is an exit costs 2, admits only the named types, and ends the move
  rules: [1.3]
  map: [".....=.", ".....=."]
  scenario: {exits: [{squares: ["F1:F2"], units: [punk_slingshot]}]}
  units:
    m1: punk_slingshot B1   # 3 for the street and 2 for the wall, of Movement 5
    m2: punk_slingshot A1
    m3: punk_pistol E1
    m4: punk_slingshot E2
    p1: police_riot G1
  orders: [m1 move F1]
  expect: {units: {m1: exited}}
  refused:
    m2 move F1: too_far 7.1 costs 6
    m3 move F1: impassable 1.3
    m4 move by F2 G2: must_stop 7.2
    m1 move E1: unit_gone 2.8

- case: An enemy or a fire shuts an exit on a square that is otherwise closed to the unit
  rules: [1.3]
  options: [hidden_setup]
  map: ["####", "...."]
  scenario: {exits: [{squares: ["A1:D1"]}]}
  markers: [fire B1]
  units:
    {m1: crowd_trained B2, m2: crowd_trained D2, p1: police_riot A1, p2: police_riot D1 hidden}
  orders: [m2 move D1]
  expect: {units: {p2: D1}}
  allowed: [m1 move C1]
  refused: {m1 move A1: impassable 1.3, m1 move B1: impassable 1.3}

- case: One side's exit is an ordinary square to the other
  rules: [1.3]
  scenario: {exits: [{squares: [B1], side: police}]}
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders: [m1 move B1]
  expect: {units: {m1: B1}}

- case: An enemy on an exit must be fought, and a retreat onto an exit is not a departure
  rules: [1.3]
  map: ["...."]
  scenario: {exits: [{squares: ["B1:C1"]}]}
  units: {m1: crowd_trained A1, p1: police_reserve B1}
  orders:
    - m1 move B1
    - mob end_turn: 6 1 1   # R against none; the reserve, 2 against 4, retreats and passes
  expect: {units: {m1: B1, p1: C1}}

- case: A diagonal step counts as one
  rules: [1.4]
  units: {m1: crowd_untrained A1, m2: crowd_untrained F7, p1: police_riot H5, p2: police_riot C4}
  allowed: [m1 move D4, m2 fire p1]
  refused:
    m1 move E2: too_far 7.1 costs 4
    m2 fire p2: out_of_range 5.1 is 3 squares from
    m1 move by C1: broken_path 1.4

- case: Buildings, trees and walls block sight, and water and open ground do not
  rules: [1.5]
  map: [".#.", ".t.", ".=.", ".~.", ".,."]
  units:
    {m1: punk_slingshot A1, m2: punk_slingshot A2, m3: punk_slingshot A3, m4: punk_slingshot A4,
     m5: punk_slingshot A5, p1: police_riot C1, p2: police_riot C2, p3: police_riot C3,
     p4: police_riot C4, p5: police_riot C5}
  allowed: [m4 fire p4, m5 fire p5]
  refused:
    m1 fire p1: no_line_of_sight 1.5
    m2 fire p2: no_line_of_sight 1.5
    m3 fire p3: no_line_of_sight 1.5

- case: The squares at the ends of the line never block it
  rules: [1.5]
  map: ["#..t"]
  units: {m1: punk_slingshot A1, m2: punk_pistol A1, p1: police_riot D1, p2: police_riot D1}
  allowed: [m1 fire p1, m1 fire p2]

- case: A unit in between blocks sight, whether friend or enemy
  rules: [1.5]
  units:
    {m1: punk_slingshot A1, m2: agitator B1, p1: police_riot C1, p2: police_riot A2,
     p3: police_riot A3}
  allowed: [m1 fire p2]
  refused: {m1 fire p1: no_line_of_sight 1.5, m1 fire p3: no_line_of_sight 1.5}

- case: A line through a corner is blocked only by both squares beside it
  rules: [1.5]
  map:
    - ".#."
    - "#.."
    - "..."
  units: {m1: punk_slingshot B2, p1: police_riot A1, p2: police_riot C1, p3: police_riot A3}
  allowed: [m1 fire p2, m1 fire p3]
  refused: {m1 fire p1: no_line_of_sight 1.5}

- case: A building on one side of a corner and a unit on the other block it together
  rules: [1.5]
  map:
    - ".#."
    - "..."
    - "..."
  units: {m1: punk_slingshot A1, m2: agitator A2, p1: police_riot C3}
  refused: {m1 fire p1: no_line_of_sight 1.5}

- case: A slanting line is blocked by any square that it cuts, from either end
  rules: [1.5]
  map:
    - ".#."
    - "..."
  levels: {police: 4}
  units: {m1: punk_slingshot A1, p1: police_riot C2}
  orders: [mob end_turn]
  refused: {p1 fire m1: no_line_of_sight 1.5}

- case: A sniper on a roof sees over units, walls and gas, but not past a building or trees
  rules: [1.6]
  map: ["#.=..", "#....", ".....", ".....", "....."]
  scenario: {map: {terrain: {trees: [C3]}}}
  levels: {police: 3}
  markers: [gas D1]
  units:
    {p1: police_sniper A1, p2: police_riot B1, m1: punk_rifle E1, m2: punk_rifle A4,
     m3: punk_rifle E5}
  allowed: [p1 fire m1]
  refused: {p1 fire m2: no_line_of_sight 1.5, p1 fire m3: no_line_of_sight 1.5}

- case: The sniper on the roof is seen in return, and a squad downstairs is not
  rules: [1.6]
  map: ["#.=.."]
  units: {p1: police_sniper A1, p2: police_riot A1, m1: punk_slingshot E1}
  allowed: [m1 fire p1]
  refused: {m1 fire p2: no_line_of_sight 1.5}

- case: A sniper in the street sees no more than anyone else
  rules: [1.6]
  levels: {police: 3}
  units: {p1: police_sniper A1, p2: police_riot B1, m1: punk_rifle E1}
  refused: {p1 fire m1: no_line_of_sight 1.5}
