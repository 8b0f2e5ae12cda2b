# The standard ruleset, with its points fitted to games between random forces. Nothing else about
# a unit differs from the first revision. docs/lab.md has the method, and these came from
#   riotact calibrate --ruleset standard@1 --pairings 3600 --seed standard
format: 1
extends: standard@1
name: Standard
description: >-
  House values for the street game. They are riotact's own, not those of the printed game.

units:
  police_reserve: {points: 6}
  police_patrol: {points: 11}
  police_riot: {points: 23}
  police_tactical: {points: 23}
  police_swat: {points: 49}
  police_sniper: {points: 10}
  crowd_untrained: {points: 10}
  crowd_trained: {points: 12}
  punk_slingshot: {points: 12}
  punk_pistol: {points: 11}
  punk_rifle: {points: 12}
  punk_automatic: {points: 11}
  agitator: {points: 12}
  mob_sniper: {points: 9}
  water_cannon: {points: 16}
  active_denial: {points: 17}
  police_mounted: {points: 11}
  helicopter: {points: 8}
  donut_wagon: {points: 13}
  tv_crew: {points: 3}
  police_tv_crew: {points: 3}
  truck: {points: 3}
  armoured_car: {points: 24}
  tank: {points: 28}
  parked_vehicle: {points: 1}
  machine_gun: {points: 15}
  field_gun: {points: 15}
  marchers: {points: 9}

equipment:
  gas_gun: {points: 2}
  molotovs: {points: 2}
  crowd_barriers: {points: 2}

# Packages of one size cost about the same. Large Mob, Small Elite and Medium Elite are unchanged.
packages:
  small_mob:
    units:
      - {type: crowd_untrained, count: 8}
      - {type: crowd_trained, count: 2}
      - {type: agitator, count: 2}
  medium_mob:
    units:
      - {type: crowd_untrained, count: 9}
      - {type: crowd_trained, count: 6}
      - {type: agitator, count: 3}
  small_gang:
    units:
      - {type: punk_slingshot, count: 4}
      - {type: punk_pistol, count: 4}
      - {type: punk_rifle, count: 2}
      - {type: agitator}
  medium_gang:
    units:
      - {type: punk_slingshot, count: 2, equipment: [molotovs]}
      - {type: punk_slingshot, count: 5}
      - {type: punk_pistol, count: 4}
      - {type: punk_rifle, count: 2}
      - {type: punk_automatic}
      - {type: mob_sniper}
      - {type: agitator, count: 2}
  large_gang:
    units:
      - {type: punk_slingshot, equipment: [molotovs]}
      - {type: punk_slingshot, count: 7}
      - {type: punk_pistol, count: 6}
      - {type: punk_rifle, count: 4}
      - {type: punk_automatic, count: 2}
      - {type: mob_sniper, count: 2}
      - {type: agitator, count: 2}
  small_standard:
    units:
      - {type: police_riot, count: 2, equipment: [gas_gun]}
      - {type: police_patrol, count: 6}
      - {type: police_reserve, count: 2}
  medium_standard:
    units:
      - {type: police_riot, count: 3, equipment: [gas_gun]}
      - {type: police_riot}
      - {type: police_patrol, count: 7}
      - {type: police_reserve, count: 4}
  large_standard:
    units:
      - {type: police_riot, count: 3, equipment: [gas_gun]}
      - {type: police_riot, count: 3}
      - {type: police_patrol, count: 8}
      - {type: police_reserve, count: 6}
      - {type: police_sniper}
  large_elite:
    units:
      - {type: police_swat, count: 2}
      - {type: police_tactical, count: 3, equipment: [gas_gun]}
      - {type: police_riot, count: 4}
      - {type: police_sniper}
