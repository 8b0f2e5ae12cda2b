format: 1
name: Caracas 2019
type: riot
place: Caracas
date: "2019"
period: 2019
briefing: |
  Two men claim the presidency, and the supporters of each are on the streets. The government's side
  includes armed groups, the colectivos. In January alone the UN reported more than 40 deaths in the
  unrest. This clash is invented, and leaves out the security forces: the opposition marches on the
  palace, and the government's supporters wait across the river.

  Government supporters: hold the main bridge, and keep the palace square clear for as long as you
  can. Your snipers and militia may fire only if you escalate.
  Opposition: take the main bridge, cross the river and fill the square in front of the palace.
ruleset: standard@3
turns: 8
options: [overreaction]
map:
  rows:
    - "##.##.##.~~.##.###.##"
    - "##.#t.##.~~.##.#,#.##"
    - "....................."
    - "##.##.##.~~.t#.###.##"
    - "#,,,,.##t~~~.#.###.t#"
    - "#,,t,.###.~~........."
    - "#,,,,.##...~~#.##t.##"
    - "....................."
    - "....................."
    - "##.##.###.~~.#.###.##"
    - "#t.##.##.~~~.#.,,#.##"
    - "##.##.##.~~.##.###.##"
    - "....................."
    - "##.##.#t.~~.##.###.##"
zones:
  palace_square: ["B5:E7"]
  main_bridge: ["K8:K9"]
sides:
  - id: government
    name: Government Supporters
    role: mob
    engagement_level: 2
    points: 162
    # The prices are fitted by audit. Crowds hold the bridge; snipers are silent until it escalates.
    prices:
      {crowd_untrained: 14, crowd_trained: 15, agitator: 15, punk_pistol: 12, punk_automatic: 12,
       mob_sniper: 4, molotovs: 5}
    setup: ["I8:J9", "F3:I13"]
    force:
      units:
        - {type: crowd_trained, count: 5}
        - {type: crowd_untrained, count: 2}
        - {id: militia, type: punk_pistol, count: 3}
        - {type: mob_sniper, at: I7}
        - {type: mob_sniper, at: I10}
        - {type: agitator}
  - id: opposition
    name: Opposition
    role: mob
    engagement_level: 1
    points: 168
    # The prices are fitted by audit.
    prices: {crowd_untrained: 12, crowd_trained: 21, punk_slingshot: 14, agitator: 12, molotovs: 1}
    composition:
      - {of: [crowd_untrained, crowd_trained, punk_slingshot], count: 10}
      - {of: [punk_slingshot], count: 3}
      - {of: [agitator], count: 2}
    setup: ["P3:S13"]
    allowed: [crowd_untrained, crowd_trained, punk_slingshot, agitator, molotovs]
    force:
      units:
        - {type: crowd_untrained, count: 6}
        - {type: crowd_trained, count: 2}
        - {type: punk_slingshot, count: 2, equipment: [molotovs]}
        - {type: agitator, count: 2}
objectives:
  - {side: government, kind: clear, zone: palace_square, vp: 1, when: each_turn}
  - {side: government, kind: hold, zone: main_bridge, vp: 1, when: each_turn}
  - {side: government, kind: eliminate, vp: 1}
  - {side: opposition, kind: enter, zone: palace_square, vp: 1}
  - {side: opposition, kind: hold, zone: main_bridge, vp: 2, when: each_turn}
  - {side: opposition, kind: eliminate, vp: 2}
victory: {substantial: 10, decisive: 30}
