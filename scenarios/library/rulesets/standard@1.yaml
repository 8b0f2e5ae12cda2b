# The standard ruleset. Rule numbers refer to docs/rules.md.
#
# These are house values: riotact's own, not those printed in Civil Power. The few that the
# designer has published are marked "the designer's".
format: 1
name: Standard
description: >-
  House values for the street game. They are riotact's own, not those of the printed game.

# 1.3. `cost` is in movement points, and nobody enters terrain that has none. `cover` modifies fire
# at a unit there, and `shock` the roll of a side that enters. `low` terrain hides nothing from a
# roof. Crowds and vehicles stay out of terrain that is `indoors`.
terrain:
  street: {symbol: ".", cost: 1}
  open_ground: {symbol: ",", cost: 1}
  trees: {symbol: "t", cost: 2, blocks_sight: true, cover: -1}
  building: {symbol: "#", cost: 2, blocks_sight: true, cover: -1, shock: -1, indoors: true}
  wall: {symbol: "=", blocks_sight: true, low: true}
  water: {symbol: "~"}

movement:
  stacking_limit: 7     # for each side, in one square
  exit_cost: 2          # to leave by an exit that could not otherwise be entered, such as a wall

# 9.1. The Engagement Level that each class of weapon needs. Levels 1 and 3 are the designer's.
# Only a `heavy` weapon can fire at armour.
weapons:
  missiles: {level: 1, lethal: false}
  slingshot: {level: 1, lethal: false}
  molotov: {level: 1, lethal: false, heavy: true}
  baton_rounds: {level: 1, lethal: false}
  sniper_rifle: {level: 3, lethal: true}
  firearm: {level: 4, lethal: true}
  cannon: {level: 4, lethal: true, heavy: true}

# 2.3, 2.7. Fire beyond `short_range` is at long range. `losses` eliminate the unit, `vp` is what
# that is worth to the enemy, and `gas` is its supply of canisters. A vehicle `carries` that many
# groups. A type may appear only in a scenario that has the option it `needs`, and whose `period` is
# no earlier than `since`.
units:
  police_reserve:
    {name: Unarmed Reserve, role: police, size: group, art: cap, points: 12, vp: 3,
     fire: 0, shock: 2, morale: 3, movement: 4, stacking: 2, losses: 4, gas: 1}
  police_patrol:
    {name: Patrol, role: police, size: group, art: pistol, points: 16, vp: 4,
     fire: 2, shock: 3, morale: 4, movement: 4, stacking: 2, losses: 4, gas: 1,
     weapon: firearm, range: 3, short_range: 2}
  police_riot:
    {name: Riot Squad, role: police, size: group, art: shield, since: 1920, points: 24, vp: 5,
     fire: 2, shock: 5, morale: 5, movement: 4, stacking: 2, losses: 6, gas: 2,
     weapon: firearm, range: 3, short_range: 2}
  police_tactical:
    {name: Tactical Squad, role: police, size: group, art: rifle, points: 30, vp: 6,
     fire: 4, shock: 5, morale: 5, movement: 5, stacking: 2, losses: 6, gas: 2,
     weapon: firearm, range: 6, short_range: 3}
  police_swat:
    {name: SWAT, role: police, size: group, art: automatic, since: 1940, points: 40, vp: 8,
     fire: 6, shock: 6, morale: 6, movement: 5, stacking: 2, losses: 6, gas: 2,
     weapon: firearm, range: 6, short_range: 3}
  police_sniper:
    {name: Police Sniper, role: police, size: individual, art: sniper, points: 14, vp: 4,
     fire: 3, shock: 0, morale: 5, movement: 4, stacking: 1, losses: 1,
     weapon: sniper_rifle, range: 14, short_range: 10, traits: [sniper]}
  crowd_untrained:
    {name: Crowd, role: mob, size: crowd, art: crowd, points: 10, vp: 2,
     fire: 1, shock: 3, morale: 3, movement: 3, stacking: 3, losses: 10,
     weapon: missiles, range: 2, short_range: 1}
  crowd_trained:
    {name: Trained Crowd, role: mob, size: crowd, art: placards, points: 16, vp: 3,
     fire: 1, shock: 4, morale: 4, movement: 3, stacking: 3, losses: 12,
     weapon: missiles, range: 2, short_range: 1}
  punk_slingshot:
    {name: Slingshot Punks, role: mob, size: group, art: slingshot, points: 10, vp: 2,
     fire: 2, shock: 2, morale: 4, movement: 5, stacking: 2, losses: 4,
     weapon: slingshot, range: 4, short_range: 2}
  punk_pistol:
    {name: Pistol Punks, role: mob, size: group, art: pistol, points: 12, vp: 3,
     fire: 2, shock: 3, morale: 4, movement: 5, stacking: 2, losses: 4,
     weapon: firearm, range: 3, short_range: 2}
  punk_rifle:
    {name: Rifle Punks, role: mob, size: group, art: rifle, points: 16, vp: 4,
     fire: 3, shock: 3, morale: 4, movement: 4, stacking: 2, losses: 4,
     weapon: firearm, range: 6, short_range: 3}
  punk_automatic:
    {name: Automatic Punks, role: mob, size: group, art: automatic, since: 1920, points: 22, vp: 5,
     fire: 5, shock: 3, morale: 4, movement: 4, stacking: 2, losses: 4,
     weapon: firearm, range: 5, short_range: 3}
  agitator:
    {name: Agitator, role: mob, size: individual, art: megaphone, points: 12, vp: 4,
     fire: 0, shock: 0, morale: 5, movement: 5, stacking: 1, losses: 2, traits: [agitator]}
  mob_sniper:
    {name: Mob Sniper, role: mob, size: individual, art: sniper, points: 12, vp: 4,
     fire: 2, shock: 0, morale: 4, movement: 4, stacking: 1, losses: 1,
     weapon: sniper_rifle, range: 12, short_range: 8, traits: [sniper]}
  # The units of the optional rules.
  water_cannon:
    {name: Water Cannon, role: police, size: vehicle, art: water_cannon, points: 30, vp: 6,
     fire: 0, shock: 2, morale: 5, movement: 5, stacking: 3, losses: 3,
     traits: [water_cannon], needs: water_cannon, since: 1930}
  active_denial:
    {name: Active Denial, role: police, size: vehicle, art: active_denial, points: 34, vp: 8,
     fire: 0, shock: 1, morale: 5, movement: 5, stacking: 3, losses: 2,
     traits: [active_denial], needs: active_denial, since: 2007}
  police_mounted:
    {name: Mounted Police, role: police, size: group, art: horse, points: 22, vp: 5,
     fire: 0, shock: 5, morale: 4, movement: 7, stacking: 3, losses: 4,
     traits: [mounted], needs: mounted_police}
  helicopter:
    {name: Helicopter, role: police, size: vehicle, art: helicopter, points: 16, vp: 10,
     fire: 0, shock: 0, morale: 6, movement: 12, stacking: 0, losses: 3,
     traits: [helicopter], needs: helicopters, since: 1950}
  donut_wagon:
    {name: Donut Wagon, role: police, size: vehicle, art: donut_wagon, points: 10, vp: 5,
     fire: 0, shock: 0, morale: 4, movement: 5, stacking: 1, losses: 2,
     traits: [donut_wagon], needs: donut_wagon, since: 1920}
  tv_crew:
    {name: TV Crew, role: mob, size: individual, art: camera, points: 6, vp: 0,
     fire: 0, shock: 0, morale: 5, movement: 5, stacking: 0, losses: 2,
     traits: [tv_crew], needs: tv_crews, since: 1950}
  police_tv_crew:
    {name: Embedded TV Crew, role: police, size: individual, art: camera, points: 6, vp: 0,
     fire: 0, shock: 0, morale: 5, movement: 5, stacking: 0, losses: 2,
     traits: [tv_crew], needs: tv_crews, since: 1950}
  truck:
    {name: Truck, role: police, size: vehicle, art: truck, points: 6, vp: 3,
     fire: 0, shock: 0, morale: 4, movement: 9, stacking: 3, losses: 2, carries: 2,
     needs: vehicles, since: 1910}
  armoured_car:
    {name: Armoured Car, role: police, size: vehicle, art: armoured_car, points: 34, vp: 8,
     fire: 4, shock: 4, morale: 5, movement: 7, stacking: 3, losses: 2, carries: 1,
     weapon: firearm, range: 8, short_range: 4, traits: [armour], needs: vehicles, since: 1915}
  tank:
    {name: Tank, role: police, size: vehicle, art: tank, points: 56, vp: 12,
     fire: 6, shock: 6, morale: 5, movement: 4, stacking: 3, losses: 2,
     weapon: cannon, range: 12, short_range: 6, traits: [armour], needs: vehicles, since: 1917}
  # Units that particular situations call for. A player may buy one that is `situational` only
  # where the side's `allowed` or its own force offers it.
  parked_vehicle:
    {name: Parked Vehicle, role: police, size: vehicle, art: jeep, points: 2, vp: 3,
     fire: 0, shock: 0, morale: 6, movement: 0, stacking: 1, losses: 2, since: 1910,
     situational: true}
  machine_gun:
    {name: Machine Gun, role: police, size: group, art: machine_gun, points: 24, vp: 5,
     fire: 6, shock: 1, morale: 5, movement: 3, stacking: 2, losses: 3,
     weapon: firearm, range: 10, short_range: 6, since: 1866, situational: true}
  field_gun:
    {name: Field Gun, role: police, size: group, art: field_gun, points: 26, vp: 6,
     fire: 6, shock: 1, morale: 5, movement: 2, stacking: 3, losses: 3,
     weapon: cannon, range: 16, short_range: 10, situational: true}
  marchers:
    {name: Marching Column, role: police, size: crowd, art: banners, points: 12, vp: 3,
     fire: 0, shock: 3, morale: 4, movement: 4, stacking: 3, losses: 10, situational: true}

equipment:
  gas_gun:
    name: Gas Gun
    art: gas_gun
    points: 4
    since: 1925
    gas_range: 6        # the designer's
    carriers: [police_reserve, police_patrol, police_riot, police_tactical, police_swat]
  molotovs:
    name: Molotovs
    art: molotov
    points: 4
    molotovs: 2
    carriers: [crowd_trained, punk_slingshot, punk_pistol, punk_rifle, punk_automatic]
  crowd_barriers:
    name: Crowd Barriers
    art: barrier
    points: 3
    needs: crowd_barriers
    barriers: 2
    carriers: [police_reserve, police_patrol, police_riot]

# 2.7. `count` is the most of these that a force may hold. `share` is the most, in percent, that
# they may cost: of the force's points limit, and so of nothing if it has no limit.
composition:
  - {of: [police_sniper], count: 3}
  - {of: [mob_sniper], count: 3}
  - {of: [agitator], count: 6}
  - {of: [gas_gun], count: 6}
  - {of: [molotovs], count: 8}
  - {of: [water_cannon, active_denial], count: 3}
  - {of: [helicopter], count: 2}
  - {of: [donut_wagon], count: 2}
  - {of: [tv_crew, police_tv_crew], count: 3}
  - {of: [armoured_car, tank, machine_gun, field_gun], share: 50}
  - {of: [police_swat], share: 50}
  - {of: [punk_automatic], share: 50}

# 4.6. Added to the roll of a morale check, where low is good.
morale:
  suppressed: 1
  losses: 1

# 5.2. Read the last column at or below the Fire strength, and the last row at or below the
# modified roll; anything lower reads the first. W is a WIA and K a KIA.
fire:
  long_range: -1
  crowd: 1
  table:
    strengths: [1, 2, 3, 4, 6]
    rolls:
      3: [none, none, none, none, none]
      4: [none, none, none, none, 1W]
      5: [none, none, 1W, 1W, 2W]
      6: [none, 1W, 1W, 2W, 1K 1W]
      7: [1W, 1W, 1K, 1K 1W, 1K 2W]

gas:
  level: 1              # the designer's
  canister_hit: 6       # 6.8. The roll on which a canister from a gun wounds someone

# 8.2. Read like the Fire table, by the roller's total Shock strength. C is a morale check, and R a
# retreat and a check.
shock:
  rounds: 20
  table:
    strengths: [1, 3, 5, 8, 12, 18]
    rolls:
      1: [none, none, none, none, C, C]
      2: [none, none, none, C, C, R]
      3: [none, none, C, C, R, R]
      4: [none, C, C, R, R, R]
      5: [C, C, R, R, R, R 1W]
      6: [R, R, R, R 1W, R 1W, R 2W]

engagement:
  doubling: 2           # the designer's
  top: 4

# 10.1, 10.2. What a side pays for each casualty that it causes, and the least margin for each grade.
victory:
  wia: 1
  kia: 5
  escalation: 1         # the designer's: the grades that a rise in Engagement Level costs
  marginal: 1
  substantial: 12
  decisive: 24

# 11.1
barricades:
  terrain: [street]     # where one may be built
  cost: 1               # on top of the terrain's
  cover: -1
  shock: -1
  clear: 4              # the least roll that clears one

# 11.3
agitators:
  morale: -1

# Sections 20 to 25, in docs/riot-rules.md. These numbers are those of Mob Actions and Riots, written for
# Phoenix Command, except where they are marked "ours".
riot:
  phase_seconds: 2
  period_phases: 10
  # 21.1. `size` is headed by the least crowd that reads each row, and `guards` by people for each
  # guard. `inciting` is for each level of the agitators' skill.
  crowd_stage:
    minutes: 10
    causes:
      shortages: 0
      shortages_and_taxes: 20
      starvation: 40
      repressed_dissent: 20
      repressed_liberties: 30
      violent_repression: 30
      persecution: 50
    size: {1: 10, 100: 30, 500: 50, 1001: 60}
    guards: {20: 0, 10: -20, 5: -50}
    unguarded: 20
    mounted: -20
    inciting: 2
    ordered_to_disperse: 5
    attacked: 20
  # 22.1. In every table a total below 0 reads as 0, and one past the last row reads that row.
  riot_stage:
    minutes: 10
    table: {crowd: 0-19, riot: 20-34, advance: 35+}
    guards: {20: 0, 10: -20, 5: -50}
    unguarded: 0        # ours
    mounted: -20
    inciting: 2
    no_action: -10
    ordered_to_disperse: 15
    attacked: 30
  # 23.1, 23.2
  advance:
    inciting: -2
    nearest: 1          # ours
  # 24.1 to 24.4
  skirmish_line:
    cluster_size: 5
    default_clusters: 10    # ours: at most this many, unless a riot says how many
    unmodified_below: 10    # ours
    threat_levels:
      - {disperse: 0-2, leave: 3-7, shout: 8-55, challenge: 56-85, melee: 86-99, escalate: 100+}
      - {calm: 0-1, rout: 2-11, shout: 12-24, melee: 25-45, missiles: 46-85, charge: 86-95, escalate: 96+}
      - {calm: 0-2, rout: 3-20, shout: 21-27, melee: 28-52, missiles: 53-75, charge: 76-92, escalate: 93+}
      - {rout: 0-9, shout: 10-14, melee: 15-40, missiles: 41-75, charge: 76-99, firearms: 100+}
    # 24.3. All ours. Each is `fixed`, plus `times_roll` times the period's roll of 0 to 9.
    modifiers:
      inciting: {fixed: -3, times_roll: 1}
      attacked: {fixed: -3, times_roll: 1}
      losses: {fixed: -2}         # half the clusters or more are gone
      outnumbered: {fixed: -2}    # more guards than rioters in the clusters that are left
  # 25.1, 25.2. Ours.
  street:
    hexes_per_square: 10
    agitator_skill: 3

# 11.4. A Molotov is an attack at this Fire strength. A second die then `ignites` the square, and a
# fire `goes_out` in the check phase: each on that roll or more.
molotovs: {weapon: molotov, fire: 3, range: 2, short_range: 1, ignites: 5, goes_out: 5}

# 11.5. How many squares one sees unlit, and the modifier to all fire.
night: {sight: 3, fire: -1}

# 12.1
baton_rounds: {weapon: baton_rounds, fire: 2, range: 3, short_range: 2}

# 12.2, 12.3. The Engagement Level needed (the designer's, for water cannon), and the modifier to
# the check. The beam `injures` someone on that roll.
water_cannon: {level: 1, range: 3, morale: 0}
active_denial: {level: 1, range: 8, morale: 1, injures: 6}

# 12.4. Added to an ambush: to the roll on the Fire table, or in the first round of Shock.
hidden_setup: {fire: 2, shock: 2}

# 12.5. Added to the first round of Shock that horses start.
mounted_police: {charge: 2}

# 12.6. How far a helicopter finds hidden units.
helicopters: {search: 2}

# 12.7
donut_wagon: {morale: -1}

# 12.10. What a barrier adds to the cost of its square, and the least roll that pulls one down.
crowd_barriers: {cost: 1, pull_down: 3, pull_down_manned: 5}

# 12.12. Once a Mob has `lost` that percentage of its points, its checks have this modifier, and it
# `breaks_up` in the check phase on that roll or more.
disintegration:
  - {lost: 25, morale: 1}
  - {lost: 45, morale: 1, breaks_up: 6}
  - {lost: 60, morale: 2, breaks_up: 5}
  - {lost: 75, morale: 2, breaks_up: 3}

# 2.6. The designer gives the make-up of Small Elite (a sniper and five squads) and of Large Mob
# (five agitators and twenty mixed crowds).
packages:
  small_mob:
    name: Small Mob
    role: mob
    units:
      - {type: crowd_untrained, count: 6}
      - {type: crowd_trained, count: 2}
      - {type: agitator, count: 2}
  medium_mob:
    name: Medium Mob
    role: mob
    units:
      - {type: crowd_untrained, count: 9}
      - {type: crowd_trained, count: 5}
      - {type: agitator, count: 3}
  large_mob:
    name: Large Mob
    role: mob
    units:
      - {type: crowd_untrained, count: 12}
      - {type: crowd_trained, count: 8}
      - {type: agitator, count: 5}
  small_gang:
    name: Small Gang
    role: mob
    units:
      - {type: punk_slingshot, count: 4}
      - {type: punk_pistol, count: 4}
      - {type: punk_rifle}
      - {type: agitator}
  medium_gang:
    name: Medium Gang
    role: mob
    units:
      - {type: punk_slingshot, count: 5}
      - {type: punk_pistol, count: 5}
      - {type: punk_rifle, count: 3}
      - {type: punk_automatic}
      - {type: mob_sniper}
      - {type: agitator}
  large_gang:
    name: Large Gang
    role: mob
    units:
      - {type: punk_slingshot, count: 6}
      - {type: punk_pistol, count: 7}
      - {type: punk_rifle, count: 4}
      - {type: punk_automatic, count: 2}
      - {type: mob_sniper, count: 2}
      - {type: agitator, count: 2}
  small_standard:
    name: Small Standard Police
    role: police
    units:
      - {type: police_riot, equipment: [gas_gun]}
      - {type: police_patrol, count: 4}
      - {type: police_reserve, count: 2}
  medium_standard:
    name: Medium Standard Police
    role: police
    units:
      - {type: police_riot, count: 2, equipment: [gas_gun]}
      - {type: police_riot}
      - {type: police_patrol, count: 5}
      - {type: police_reserve, count: 4}
  large_standard:
    name: Large Standard Police
    role: police
    units:
      - {type: police_riot, count: 3, equipment: [gas_gun]}
      - {type: police_riot, count: 2}
      - {type: police_patrol, count: 6}
      - {type: police_reserve, count: 5}
      - {type: police_sniper}
  small_elite:
    name: Small Elite Police
    role: police
    units:
      - {type: police_tactical, equipment: [gas_gun]}
      - {type: police_riot, count: 4}
      - {type: police_sniper}
  medium_elite:
    name: Medium Elite Police
    role: police
    units:
      - {type: police_swat}
      - {type: police_tactical, count: 2, equipment: [gas_gun]}
      - {type: police_riot, count: 4}
      - {type: police_sniper}
  large_elite:
    name: Large Elite Police
    role: police
    units:
      - {type: police_swat, count: 2}
      - {type: police_tactical, count: 3, equipment: [gas_gun]}
      - {type: police_riot, count: 5}
      - {type: police_sniper, count: 2}

# 1.1, 1.2. Streets leave the short edges at squares 3, 6, 7 and 10, and the long edges at 4, 8, 9
# and 13. Both patterns read the same backwards, so the sheets meet however they are turned.
sheets:
  old_town:
    - "##.##..##.##"
    - "##.##..##.t#"
    - "#t.##..##.##"
    - "............"
    - "##.##..##.##"
    - "##.#,,,,#.##"
    - "##.#,,,,,.##"
    - "....,,,,...."
    - "....,,,,...."
    - "###t,,,,t.##"
    - "#,###..##.#t"
    - "###.#..##.##"
    - "............"
    - "##.##..##.##"
    - "t#.#t..##.##"
    - "##.##..##.##"
  park_side:
    - "##.##..##.##"
    - "##.##..#,.##"
    - "##.##..##.##"
    - "............"
    - "#.tt,..####="
    - "#.t~~..#,,,="
    - "#.,,t..##,##"
    - "............"
    - "............"
    - "##.##..t,,t#"
    - "#t.##..,,,,#"
    - "##.##..t,tt#"
    - "............"
    - "##.##..##.##"
    - "##.,#..##.#t"
    - "##.##..##.##"
