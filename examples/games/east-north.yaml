scenario: corner.yaml
round: 1
players: {mob: East, police: North}
orders: |
  turn 1 mob
  1 B1 C2
  2 B3 C2
  turn 1 police
  1 E2 D2
  turn 2 mob
  1 D2
  2 D2
  end: 3 3 5 1 2 1 6 2 1 4 2 3
  check police-1 E1
  turn 2 police
  1 gas D2: 6 6
  1 D2
  end: 6 2 4
  check mob-1 E3 suppressed
  check mob-2 E3 suppressed
