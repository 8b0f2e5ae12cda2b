format: 1
name: Demonstration
type: riot
place: An American city
date: 2020s
briefing: |
  A march against a death in custody has outlasted its permit. Most of the marchers want to be seen
  and heard in the market square, and some mean to carry on to the steps of City Hall. The police
  have orders to reopen the square by nightfall and to keep the steps clear, with every phone in the
  crowd filming them.

  Marchers: hold the square for as many turns as you can, and get crowds onto the steps.
  Police: clear the square and guard the steps. Everyone you hurt counts against you.
ruleset: standard@1
turns: 8
map:
  sheets: [old_town, park_side]
zones:
  market_square: ["E6:H10"]
  city_hall_steps: ["T10:W12"]
sides:
  - id: mob
    name: Mob
    role: mob
    engagement_level: 1
    points: 240
    setup: ["F1:G5", "A4:E4", "A8:D9"]
    force:
      package: medium_mob
      units:
        - {type: punk_slingshot, count: 2}
  - id: police
    name: Police
    role: police
    engagement_level: 1
    points: 240
    setup: ["P8:U9"]
    force: {package: medium_standard}
objectives:
  - {side: mob, kind: hold, zone: market_square, vp: 4, when: each_turn}
  - {side: mob, kind: enter, zone: city_hall_steps, vp: 4, units: [crowd_untrained, crowd_trained]}
  - {side: mob, kind: eliminate}
  - {side: police, kind: clear, zone: market_square, vp: 10}
  - {side: police, kind: deny, zone: city_hall_steps, vp: 5, units: [crowd_untrained, crowd_trained]}
  - {side: police, kind: eliminate}
