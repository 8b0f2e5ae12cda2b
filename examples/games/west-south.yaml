scenario: corner.yaml
round: 1
players: {mob: West, police: South}
orders: |
  turn 1 mob
  1 B1 C2
  2 B3 C3 D3 E3
  turn 1 police
  1 F1
  turn 2 mob
  2 D2
  turn 2 police
  end
