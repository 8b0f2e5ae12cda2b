format: 1
name: Bridge Street
briefing: |
  A march wants the square at the end of Bridge Street. The police have five turns to take it back.
turns: 5
map:
  rows:
    - "..##....##.."
    - "............"
    - "....,,,,...."
    - "....,,,,...."
    - "............"
    - "..##....##.."
zones:
  square: ["E3:H4"]
sides:
  - id: mob
    role: mob
    engagement_level: 1
    points: 100
    setup: ["A1:B6"]
    force:
      units:
        - {type: crowd_untrained, count: 3}
        - {type: crowd_trained}
  - id: police
    role: police
    engagement_level: 1
    points: 100
    setup: ["K1:L6"]
    force:
      units:
        - {type: police_riot, count: 2}
        - {type: police_patrol}
objectives:
  - {side: mob, kind: hold, zone: square, vp: 3, when: each_turn}
  - {side: mob, kind: eliminate}
  - {side: police, kind: clear, zone: square, vp: 10}
  - {side: police, kind: eliminate}
