format: 1
name: Warsaw 1944
type: war_in_the_streets
place: Warsaw
date: August 1944
period: 1944
briefing: |
  The Home Army has risen, poorly armed and expecting the Red Army within days. In the game, German
  police, SS and army units must reopen an avenue to the Vistula, against insurgents who wait in
  hiding with bottles of petrol. The rising lasted 63 days; between 150,000 and 200,000 civilians
  died, tens of thousands of them massacred by German forces in the Wola district.

  Insurgents: stay hidden until they are close, stop the tank, and keep them off the bridgehead.
  Germans: hold the avenue and the bridgehead at the end.
  Neither side pays for the casualties that it causes.
ruleset: standard@3
turns: 9
options: [hidden_setup, vehicles]
map:
  rows:
    - "##.###.##,#.####.##.~~"
    - "#,.###.####.##,#.##.~~"
    - "....................~~"
    - "##.#,#.####.####.#t.~~"
    - "##.###.##,,.####.##.~~"
    - "##.###.####.####.##.~~"
    - "......................"
    - "......................"
    - "##.###.####.,,##.##.~~"
    - "#t.##,.####.,t##.##.~~"
    - "##.###.#,##.####.##.~~"
    - "....................~~"
    - "##.###.####.###,.##.~~"
    - "##.###.####.####.##.~~"
zones:
  the_avenue: ["L7:Q8"]
  bridgehead: ["R6:T9"]
markers:
  - {type: barricade, at: M7}
  - {type: barricade, at: M8}
sides:
  - id: mob
    name: Insurgents
    role: mob
    engagement_level: 4
    # The prices are fitted to games between bots. They follow range and firepower.
    points: 138
    prices:
      crowd_untrained: 9
      punk_slingshot: 9
      punk_pistol: 10
      punk_rifle: 14
      punk_automatic: 13
      agitator: 10
      mob_sniper: 8
    setup: ["H4:S11"]
    force:
      units:
        - {type: punk_rifle, at: M7}
        - {type: punk_pistol, equipment: [molotovs], hidden: true, at: J6}
        - {type: punk_pistol, equipment: [molotovs], hidden: true, at: J9}
        - {type: punk_pistol, equipment: [molotovs], hidden: true, at: M6}
        - {type: punk_pistol, equipment: [molotovs], hidden: true, at: O9}
        - {type: punk_rifle, hidden: true, at: K9}
        - {type: punk_rifle, hidden: true, at: P6}
        - {type: punk_rifle, hidden: true, at: R9}
        - {type: punk_automatic, hidden: true, at: N6}
        - {type: punk_automatic, hidden: true, at: R6}
        - {type: mob_sniper, hidden: true, at: P9}
  - id: police
    name: Germans
    role: police
    engagement_level: 4
    # The prices are fitted to games between bots. They follow range and firepower.
    points: 187
    prices: {police_riot: 22, police_tactical: 27, police_swat: 42}
    handicap: 7  # between what evens it for `scripted` and for `search`
    setup: ["A7:C8", "C3:C12"]
    force:
      units:
        - {id: tank, type: tank, at: D7}
        - {id: machine_gun, type: machine_gun, at: D8}
        - {id: field_gun, type: field_gun, at: A8}
        - {id: army, type: police_tactical, count: 2}
        - {id: ss, type: police_swat}
        - {type: police_patrol, count: 3}
objectives:
  - {side: mob, kind: destroy, unit: tank, vp: 6}
  - {side: mob, kind: clear, zone: bridgehead, vp: 1, when: each_turn}
  - {side: mob, kind: eliminate, vp: 3}
  - {side: police, kind: hold, zone: the_avenue, vp: 4}
  - {side: police, kind: hold, zone: bridgehead, vp: 12}
  - {side: police, kind: eliminate, vp: 2}
victory: {wia: 0, kia: 0}
