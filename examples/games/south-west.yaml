scenario: corner.yaml
round: 1
players: {mob: South, police: West}
orders: |
  turn 1 mob
  1 B1 C2
  2 B2 C2
  turn 1 police
  1 E1 D2
  turn 2 mob
  1 D2
  2 D2
  end: 6 2 1
  check police-1 E1 1w
  turn 2 police
  1 gas D2: 5 6
  1 D2
  end: 1 6 1 1
  check police-1 D2
