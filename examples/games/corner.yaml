name: Street Corner
turns: 2
map:
  rows: ["......", "..,,..", "......"]
zones:
  green: ["C2:D2"]
sides:
  - id: mob
    role: mob
    force:
      units:
        - {type: crowd_trained, at: A1}
        - {type: crowd_trained, at: A3}
  - id: police
    role: police
    engagement_level: 1
    force:
      units:
        - {type: police_riot, at: F2}
objectives:
  - {side: mob, kind: hold, zone: green, vp: 6}
  - {side: police, kind: clear, zone: green, vp: 6}
