format: 1
name: Hong Kong 2019
type: riot
place: Hong Kong
date: "2019"
period: 2019
briefing: |
  Protest against an extradition bill has grown into a summer of marches for wider demands.
  Protesters have learned not to hold ground: they appear in one place, make their point, and move
  on by train when the police come. Thousands were arrested and many hurt before the year was out.

  Students: show yourselves at the legislature, the police headquarters and the shopping district,
  then leave by the railway. Police: keep those three places clear, turn by turn, and make arrests.
  The water cannon is on its way.
ruleset: standard@3
turns: 8
options: [water_cannon, tv_crews, baton_rounds, crowd_barriers]
map:
  rows:
    - "~~~~~~~~~~~~~~~~~~~~~~"
    - "~,,t,,,t,~~~~~,,t,~~~~"
    - "......................"
    - "##.,,###.#t##.###.#.##"
    - "##.,,###.####.###.#.##"
    - "##.......####.....#.##"
    - "......................"
    - "......................"
    - "#.###.##.###.##.##.###"
    - "#.###.##.#,#.##.##.###"
    - "......................"
    - "#.##t.##.###.##.##.#t#"
    - "tt#tt.#t.t##.t#.tt.ttt"
zones:
  legislature: ["E6:H6"]
  police_headquarters: ["O6:Q6"]
  shopping_district: ["P11:V11"]
exits:
  - {squares: [B12, I13, S13], side: mob}
markers:
  - {type: barrier, at: P6, side: police}
sides:
  - id: mob
    name: Students
    role: mob
    engagement_level: 1
    # The prices, caps and limits of both sides are fitted by audit. Every unit that walks scores,
    # and fast ones most, so punks are capped and whatever does not score is cheap.
    points: 130
    prices: {crowd_trained: 11, tv_crew: 1, molotovs: 1}
    composition: [{of: [punk_slingshot], count: 6}]
    setup: ["F11:M11", "I7:I10"]
    allowed: [crowd_untrained, crowd_trained, punk_slingshot, agitator, tv_crew, molotovs]
    force:
      units:
        - {type: crowd_trained, count: 5}
        - {type: punk_slingshot, count: 4}
        - {type: punk_slingshot, count: 2, equipment: [molotovs]}
        - {type: tv_crew}
  - id: police
    name: Police
    role: police
    engagement_level: 1
    # Three places need guarding, so numbers cost more.
    points: 138
    prices: {police_reserve: 9, police_patrol: 13, police_riot: 19, police_tactical: 25}
    handicap: 2
    setup: ["N3:N5", "R3:R5", "C3:I3"]
    force:
      units:
        - {type: police_riot, count: 2, equipment: [gas_gun]}
        - {type: police_patrol, count: 2, equipment: [crowd_barriers]}
        - {type: water_cannon, arrives: {turn: 3, squares: ["A7:A8"]}}
        - {id: raptors, type: police_tactical, count: 2, arrives: {turn: 4, squares: ["V7:V8"]}}
objectives:
  - {side: mob, kind: enter, zone: legislature, vp: 1}
  - {side: mob, kind: enter, zone: police_headquarters, vp: 1}
  - {side: mob, kind: enter, zone: shopping_district, vp: 1}
  - {side: mob, kind: exit, vp: 1}
  # An undisturbed city is worth more than the train, so the Students cannot win by leaving at once.
  - {side: police, kind: clear, zone: legislature, vp: 2, when: each_turn}
  - {side: police, kind: clear, zone: police_headquarters, vp: 2, when: each_turn}
  - {side: police, kind: clear, zone: shopping_district, vp: 2, when: each_turn}
  - {side: police, kind: eliminate, vp: 4}
victory: {substantial: 8, decisive: 20}
