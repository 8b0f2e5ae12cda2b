format: 1
name: Los Angeles 1992
type: war_in_the_streets
place: Los Angeles
date: 29 April to 4 May 1992
period: 1992
briefing: |
  A jury has acquitted four officers who were filmed beating Rodney King. By dark shops are being
  looted and burned, and the police cannot stop it. The Governor calls out the National Guard. In
  six days over 2,000 people were hurt; counts of the dead run from 53 to 63.

  Rioters: hold the swap meet, the supermarket and the shopping plaza for every turn that you can.
  The farther ones pay more. It is night.
  Police: make arrests, and have all three clear at the end, above all the swap meet. You are too
  few to be everywhere, so use the helicopter's light, and hold on for the trucks.
ruleset: standard@3
turns: 9
options: [night, helicopters, vehicles, donut_wagon]
map:
  rows:
    - "##..#,#,#..####..#,#,#.."
    - "##..##t##..####..##,##.."
    - "........................"
    - "##..####,..#,#t..,####.."
    - "#,..####,..####..,####.."
    - "##..,,,,,..##,#..,,,,,.."
    - "........................"
    - "........................"
    - "##..#t#,#..,,,,..##,##.."
    - "#t..#####..####..#####.."
    - "##..#,#,#..####..#,#t#.."
    - "........................"
    - "##..##,##..#t##..##,##.."
    - "##..#####..####..#####.."
  open: ["F4:G5", "T4:U5", "M10:N11"]
zones:
  supermarket: ["F4:G5"]
  swap_meet: ["M10:N11"]
  shopping_plaza: ["T4:U5"]
markers:
  - {type: fire, at: J7}
  - {type: fire, at: G10}
sides:
  - id: mob
    name: Rioters
    role: mob
    engagement_level: 1
    # The prices are fitted to games between bots. Crowds are so cheap that nothing faster fits
    # their late wave. Numbers win here, so both sides' are capped.
    points: 113
    prices:
      {crowd_untrained: 4, crowd_trained: 22, punk_slingshot: 13, punk_pistol: 14,
       punk_rifle: 22, punk_automatic: 22, agitator: 20, mob_sniper: 18, molotovs: 1}
    composition:
      - {of: [crowd_untrained], count: 10}
      - {of: [punk_slingshot], count: 2}
      - {of: [punk_pistol], count: 3}
    handicap: 5  # between what evens it for `scripted` and for `search`
    setup: ["A12:K12", "C8:D14"]
    force:
      units:
        - {type: crowd_untrained, count: 7, keep: true}
        - {type: punk_pistol, count: 3, equipment: [molotovs]}
        - {type: punk_slingshot, count: 2, equipment: [molotovs]}
        - {type: crowd_untrained, count: 3, arrives: {turn: 3, squares: ["P14:Q14"]}}
  - id: police
    name: Police and Guard
    role: police
    engagement_level: 1
    # The prices are fitted to games between bots. Support is cheap.
    points: 191
    prices:
      {police_reserve: 11, police_patrol: 12, police_riot: 26, police_tactical: 26, helicopter: 3,
       donut_wagon: 6, truck: 1}
    composition:
      - {of: [donut_wagon], count: 1}
      - {of: [police_riot, police_tactical], count: 5}
      - {of: [police_reserve, police_patrol, police_riot, police_tactical], count: 9}
    setup: ["P7:Q8", "J3:Q3"]
    force:
      units:
        - {type: police_patrol, count: 4}
        - {type: police_riot, equipment: [gas_gun]}
        - {type: helicopter}
        - {type: donut_wagon}
        - {id: truck-1, type: truck, arrives: {turn: 4, squares: ["W1:X1"]}}
        - {id: truck-2, type: truck, arrives: {turn: 5, squares: ["J1:K1"]}}
        - {id: first-guard, type: police_tactical, count: 2, aboard: truck-1}
        - {id: second-guard, type: police_tactical, count: 2, aboard: truck-2}
objectives:
  - {side: mob, kind: hold, zone: swap_meet, vp: 2, when: each_turn}
  - {side: mob, kind: hold, zone: supermarket, vp: 3, when: each_turn}
  - {side: mob, kind: hold, zone: shopping_plaza, vp: 4, when: each_turn}
  - {side: mob, kind: eliminate, vp: 1}
  - {side: police, kind: clear, zone: swap_meet, vp: 18}
  - {side: police, kind: clear, zone: supermarket, vp: 10}
  - {side: police, kind: clear, zone: shopping_plaza, vp: 10}
  - {side: police, kind: eliminate, vp: 3}
victory: {substantial: 12, decisive: 24}
