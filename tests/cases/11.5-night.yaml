- case: At night one sees three squares
  rules: [11.5]
  options: [night]
  units: {m1: punk_slingshot A1, p1: police_riot D1, p2: police_riot A5}
  allowed: [m1 fire p1]
  refused: {m1 fire p2: too_dark 11.5}

- case: That holds for gas and the beam too
  rules: [11.5]
  options: [night, active_denial]
  units: {p1: police_riot A1 gas_gun, p2: active_denial A1, m1: crowd_trained E1}
  allowed: [p1 gas D1]
  refused: {p1 gas E1: too_dark 11.5, p2 beam m1: too_dark 11.5}

- case: A fire lights the squares around it, and a helicopter the one below
  rules: [11.5, 12.6]
  options: [night, helicopters]
  markers: [fire G2]
  units: {p1: police_riot A1 gas_gun, p2: helicopter A6, m1: crowd_trained H8}
  allowed: [p1 gas F1, p1 gas A6]
  refused: {p1 gas E1: too_dark 11.5, p1 gas A7: too_dark 11.5}

- case: A helicopter's light shows it to one firer after another
  rules: [11.5, 12.6, 3.5]
  options: [night, helicopters]
  levels: {mob: 4}
  units: {m1: punk_rifle A1, m2: punk_rifle A1, p1: helicopter F1, p2: police_riot H8}
  orders:
    - m1 fire p1: 1 1
    - m2 fire p1: 1 1
  expect: {says: [m1 fires, m2 fires]}

- case: Fire has -1, even at a lit square next door
  rules: [11.5, 5.4]
  options: [night]
  markers: [fire C1]
  units: {m1: punk_slingshot A1, p1: police_riot B1}
  orders:
    - m1 fire p1: 6 1
  expect: {says: ["6 -1 (night) = 5: no casualties"]}
