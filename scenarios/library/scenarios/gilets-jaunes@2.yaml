format: 1
name: Gilets Jaunes
type: riot
place: Paris
date: A Saturday in 2019
period: 2019
briefing: |
  A protest against fuel taxes has become a weekly rising against the cost of living and the
  government. In the game, people in yellow vests drift toward the Arc de Triomphe from every side,
  and go home when they have had enough. In a year the Interior Ministry counted some 2,500
  protesters and 1,800 of the security forces hurt. Some protesters lost an eye or a hand.

  Gilets jaunes: take the Étoile and the avenue before your numbers melt away.
  Police: keep the avenue open, contest the Étoile, and make arrests. Your heavier means are ready,
  if you will pay a grade to use them.
ruleset: standard@3
turns: 9
options: [baton_rounds, water_cannon, disintegration]
map:
  rows:
    - "..#####..#####..#####.#"
    - "#..####..####..######.#"
    - "##..##t..t##..###t###.#"
    - "###..##..##..########.#"
    - "####........#.........."
    - "###t#......t###.#####.#"
    - "#####......##t#.t##t#.#"
    - ".......##.............."
    - ".......##.............."
    - "#####......##t#.t##t#.#"
    - "###t#......t###.#####.#"
    - "####........#.........."
    - "###..##..##..########.#"
    - "##..##t..t##..####t##.#"
    - "#..####..####..######.#"
    - "..#####..#####..#####.#"
zones:
  etoile: ["F6:K11"]
  the_avenue: ["O8:P9"]
sides:
  - id: mob
    name: Gilets Jaunes
    role: mob
    engagement_level: 0
    # The price and both limits are fitted by audit.
    points: 168
    prices: {crowd_trained: 14}
    setup: ["A8:C9", "H1:I2", "H15:I16"]
    allowed: [crowd_untrained, crowd_trained, punk_slingshot, molotovs]
    force:
      units:
        - {type: crowd_untrained, count: 8}
        - {type: punk_slingshot, count: 2, equipment: [molotovs]}
        - {type: crowd_untrained, count: 3, arrives: {turn: 3, squares: ["V1:V2"]}}
        - {type: crowd_untrained, count: 3, arrives: {turn: 4, squares: ["V15:V16"]}}
  - id: police
    name: Police
    role: police
    engagement_level: 0
    points: 124
    handicap: 3
    setup: ["J6:K11", "N8:R9"]
    force:
      units:
        - {type: police_riot, count: 3, equipment: [gas_gun]}
        - {type: police_patrol, count: 3}
        - {type: water_cannon}
objectives:
  - {side: mob, kind: enter, zone: etoile, vp: 1}
  - {side: mob, kind: hold, zone: etoile, vp: 1, when: each_turn}
  - {side: mob, kind: hold, zone: the_avenue, vp: 2, when: each_turn}
  - {side: mob, kind: eliminate, vp: 3}
  - {side: police, kind: clear, zone: the_avenue, vp: 1, when: each_turn}
  - {side: police, kind: eliminate, vp: 5}
# The grades are wide, so that the first side to rise must win by a great deal.
victory: {substantial: 37, decisive: 56}
