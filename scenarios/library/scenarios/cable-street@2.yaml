format: 1
name: Cable Street
type: riot
place: London
date: 4 October 1936
period: 1936
briefing: |
  The British Union of Fascists means to march in uniform through the East End, home to many of
  London's Jews. A petition to ban the march has failed, and thousands of police are ordered to
  clear its way. Far greater numbers of residents, dockers and left-wing groups turn out to stop it.
  On the day, the march was called off; some 175 people were hurt.

  Anti-fascists: rally at the barricade, hold it, and turn the column back. More of you come as word
  spreads. Police: clear a way, and bring the column through.
ruleset: standard@3
turns: 13
options: [mounted_police]
map:
  sheets: [{sheet: old_town, rotate: 90}, {sheet: park_side, rotate: 270}]
zones:
  the_barricade: ["Q6:Q7"]
exits:
  - {squares: [FF3, "FF6:FF7", FF10], side: police, units: [marchers]}
markers:
  - {type: barricade, at: Q6}
  - {type: barricade, at: Q7}
sides:
  - id: mob
    name: Anti-fascists
    role: mob
    engagement_level: 0
    # Both limits, and the price of reserves, are fitted by audit.
    points: 134
    setup: ["Q6:X7", "T1:T12"]
    allowed: [crowd_untrained, crowd_trained, punk_slingshot, agitator]
    force:
      units:
        - {type: crowd_untrained, count: 5}
        - {type: crowd_trained}
        - {type: agitator}
        - {type: crowd_untrained, count: 3, arrives: {turn: 4, edge: east}}
        - {type: crowd_untrained, count: 3, arrives: {turn: 7, edge: east}}
  - id: police
    name: Police and Marchers
    role: police
    engagement_level: 0
    points: 180
    prices: {police_reserve: 5}
    handicap: 4  # between what evens it for `scripted` and for `search`
    setup: ["E6:K7", "A6:D7"]
    allowed: [police_reserve, police_patrol, police_mounted]
    force:
      units:
        - {id: column, type: marchers, count: 2, at: C6, keep: true}
        - {id: rear, type: marchers, count: 2, at: C7, keep: true}
        - {type: police_mounted, count: 5}
        - {type: police_patrol, count: 5}
        - {type: police_reserve, count: 4}
objectives:
  - {side: police, kind: exit, units: [marchers], vp: 9}
  - {side: police, kind: eliminate, vp: 3}
  - {side: mob, kind: enter, zone: the_barricade, vp: 3}
  - {side: mob, kind: hold, zone: the_barricade, vp: 1, when: each_turn}
  - {side: mob, kind: eliminate, units: [marchers], vp: 4}
  - {side: mob, kind: eliminate, vp: 2}
# At these grades, a rise by the anti-fascists just pays.
victory: {substantial: 11, decisive: 40}
