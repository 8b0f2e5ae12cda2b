format: 1
name: Chicago 1968
type: riot
place: Chicago
date: 25 to 29 August 1968
period: 1968
briefing: |
  Up to ten thousand people have come to protest against the Vietnam War during the Democratic
  National Convention. The city has withheld permits and will enforce its curfew in the parks. That
  week more than 500 demonstrators, 100 other civilians and 150 police were hurt, and television
  showed the fighting live.

  This is a campaign of five games. Losses, Engagement Levels and ground held carry over from each
  day to the next, and the five scores are added up: what you spend on Sunday is gone on Wednesday.
  The Demonstrators need the viewers' sympathy, and pay 3 points for everyone they wound.
ruleset: standard@3
options: [tv_crews, overreaction, donut_wagon]
map:
  rows:
    - "##.##..,t,,t,,~~"
    - "##.##..,,,,,t,~~"
    - ".......,,,,,,,~~"
    - "##.##..t,,t,,t~~"
    - "##.##..,,,,,,~~~"
    - "#t.##..#.##.#~~~"
    - "..............~~"
    - "##.##..#.##.#.~~"
    - "~~.~~..~.~~~~.~~"
    - "##.##..#.##.#.~~"
    - "..............~~"
    - "##.##..,t,,t,.~~"
    - "##.##..,,,,,,.~~"
    - "#,.##..,,,t,,.~~"
    - "..............~~"
    - "##.##..,,t,,,.~~"
    - "##.##..t,,,,t.~~"
    - "..............~~"
    - "##.##..#.##.#.~~"
    - "##.##..#.##.#.~~"
zones:
  lincoln_park: ["J2:K3"]
  logan_statue: ["I16:J16"]
  hilton_frontage: ["F12:F14"]
  road_south: ["F19:G20"]
sides:
  - id: mob
    name: Demonstrators
    role: mob
    engagement_level: 0
    points: 272
    # The prices are fitted by audit. Slingshots are idle at Engagement Level 0.
    prices: {crowd_trained: 13, punk_slingshot: 8, agitator: 16}
    setup: ["H1:N5"]
    pays: {wia: 3}
    allowed: [crowd_untrained, crowd_trained, punk_slingshot, agitator, tv_crew]
    force:
      units:
        - {type: crowd_untrained, count: 6}
        - {type: crowd_trained, count: 2}
        - {type: agitator, count: 2}
        - {type: tv_crew}
        - {type: crowd_untrained, count: 3, arrives: {day: 2}}
        - {type: crowd_trained, count: 2, arrives: {day: 3}}
        - {type: crowd_untrained, count: 4, arrives: {day: 4}}
        - {type: crowd_trained, count: 2, arrives: {day: 4}}
        - {type: tv_crew, arrives: {day: 4}}
        - {type: crowd_trained, count: 2, arrives: {day: 5}}
  - id: police
    name: Police and Guard
    role: police
    engagement_level: 1
    points: 247
    # The prices are fitted by audit.
    prices:
      {police_riot: 20, police_tactical: 25, police_swat: 46, police_sniper: 9, donut_wagon: 18}
    handicap: 1
    setup: ["A7:G7"]
    force:
      units:
        - {type: police_patrol, count: 5}
        - {type: police_riot, count: 2}
        - {type: donut_wagon}
        - {type: police_patrol, count: 2, arrives: {day: 2}}
        - {type: police_riot, equipment: [gas_gun], arrives: {day: 3}}
        - {type: police_riot, count: 2, arrives: {day: 4}}
        - {id: guard, type: police_tactical, count: 2, arrives: {day: 5}}
days:
  - name: Sunday, Lincoln Park
    briefing: The city allows no camping, and the police are to clear the park at eleven.
    turns: 4
    objectives:
      - {side: mob, kind: hold, zone: lincoln_park, vp: 3, when: each_turn}
      - {side: police, kind: clear, zone: lincoln_park, vp: 5}
  - name: Monday, the Logan Statue
    briefing: Demonstrators swarm over the general's statue in Grant Park.
    turns: 4
    setup: {mob: ["H10:N12"], police: ["A18:E18", "C15:C20"]}
    objectives:
      - {side: mob, kind: hold, zone: logan_statue, vp: 4, when: each_turn}
      - {side: police, kind: clear, zone: logan_statue, vp: 5}
  - name: Tuesday, Lincoln Park Again
    briefing: As on every night of this week, the police come to clear the park.
    turns: 4
    objectives:
      - {side: mob, kind: hold, zone: lincoln_park, vp: 3, when: each_turn}
      - {side: police, kind: clear, zone: lincoln_park, vp: 5}
  - name: Wednesday, Michigan Avenue
    briefing: On nomination night the crowd makes for the delegates' hotel, and the cameras.
    turns: 4
    setup: {mob: ["K11:N18"], police: ["C11:G15"]}
    objectives:
      - {side: mob, kind: enter, zone: hilton_frontage, vp: 5, units: [crowd_untrained, crowd_trained]}
      - {side: police, kind: clear, zone: hilton_frontage, vp: 1, when: each_turn}
  - name: Thursday, the March South
    briefing: Delegates join a last march toward the convention hall, and the Guard bars the way.
    turns: 4
    setup: {mob: ["F10:N13"], police: ["C18:K18", "F19:G19"]}
    objectives:
      - {side: mob, kind: enter, zone: road_south, vp: 5, units: [crowd_untrained, crowd_trained]}
      - {side: police, kind: clear, zone: road_south, vp: 5}
objectives:
  - {side: mob, kind: eliminate, vp: 1}
  - {side: police, kind: eliminate, vp: 1}
# A rise serves for all five days. With narrower grades, it would always pay on the first.
victory: {substantial: 17, decisive: 40}
