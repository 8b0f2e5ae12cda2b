format: 1
name: Pretoria 1991
type: riot
place: Pretoria
date: "1991"
period: 1991
briefing: |
  President F. W. de Klerk is dismantling apartheid, against the will of the white far right. In the
  game he is speaking at a hotel, and a crowd means to break up the meeting. A real clash took place
  at Ventersdorp on 9 August 1991, when the far right marched on a hall where he was to speak and
  fought the police. At least three people died.

  Far right: get into the hotel. The garden door is less well guarded than the front.
  Police: keep them out until the speech is over, the crowds above all, and arrest the agitators and
  their hard core. Gas costs a grade.
ruleset: standard@3
turns: 8
options: [crowd_barriers, baton_rounds]
map:
  rows:
    - "##.##..,t====t,=#.##"
    - "##.##..,,,##=,,=#.##"
    - "#t.##..t,=##=,t=#.##"
    - ".......,,=..=,,=...."
    - "##.##..===..====#.##"
    - "##.##..,t....t,,#.t#"
    - "...................."
    - "...................."
    - "##.#,..##.,,.##t#.##"
    - "##.##..##.t,.####.##"
    - "...................."
    - "##.##..##.##.####.##"
    - "#t.##..#t.##.##,#.##"
    - "##.##..##.##.####.##"
  open: ["K2:L3"]
zones:
  hotel: ["K2:L3"]
markers:
  - {type: barrier, at: K5, side: police}
  - {type: barrier, at: L5, side: police}
sides:
  - id: mob
    name: Far Right
    role: mob
    engagement_level: 0
    # The prices, caps and limits of both sides are fitted by audit. Punks slip past the barriers,
    # and untrained crowds seldom force the door.
    points: 122
    prices:
      {crowd_untrained: 5, crowd_trained: 16, agitator: 11, mob_sniper: 14,
       punk_slingshot: 16, punk_pistol: 16, punk_rifle: 16, punk_automatic: 16}
    composition:
      - {of: [punk_pistol], count: 2}
      - {of: [punk_slingshot, punk_pistol, punk_rifle, punk_automatic], count: 3}
      - {of: [agitator, mob_sniper], count: 3}
    handicap: 4
    setup: ["F11:R11", "F12:G14"]
    force:
      units:
        - {type: crowd_trained, count: 3}
        - {type: crowd_untrained, count: 4}
        - {type: punk_pistol, count: 2}
        - {type: agitator, count: 2}
  - id: police
    name: Police
    role: police
    engagement_level: 0
    # Cheap units could fill the hotel and free the best for its doors, so they are capped.
    # SWAT could hold a door alone, and many barriers would shut them all.
    points: 138
    prices: {police_patrol: 13}
    composition:
      - {of: [police_reserve], count: 2}
      - {of: [police_patrol], count: 2}
      - {of: [police_reserve, police_patrol], count: 4}
      - {of: [police_sniper], count: 1}
      - {of: [police_swat], count: 0}
      - {of: [crowd_barriers], count: 2}
    setup: ["K2:L5", J2]
    force:
      units:
        - {type: police_riot, count: 2, equipment: [gas_gun]}
        - {type: police_patrol, count: 2, equipment: [crowd_barriers]}
        - {type: police_riot, count: 2}
        - {type: police_reserve, count: 2}
objectives:
  - {side: mob, kind: enter, zone: hotel, vp: 2, units: [crowd_trained, crowd_untrained, punk_pistol]}
  - {side: mob, kind: eliminate, vp: 2}
  - {side: police, kind: deny, zone: hotel, vp: 2, units: [crowd_trained, crowd_untrained]}
  - {side: police, kind: clear, zone: hotel, vp: 1, when: each_turn}
  # Untrained crowds cost nothing to lose, or a careful Far Right would not try the doors.
  - {side: police, kind: eliminate, vp: 3, units: [agitator]}
  - {side: police, kind: eliminate, vp: 1,
     units: [crowd_trained, punk_slingshot, punk_pistol, punk_rifle, punk_automatic]}
victory: {substantial: 12, decisive: 24}
