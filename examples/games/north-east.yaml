scenario: corner.yaml
round: 1
players: {mob: North, police: East}
orders: |
  turn 1 mob
  1 B1 C2
  2 B2 C2
  turn 1 police
  1 E2 D2
  turn 2 mob
  1 D2
  2 D2
  end: 6 6 2 5 1
  check police-1 E1 1w
  turn 2 police
  police resign
