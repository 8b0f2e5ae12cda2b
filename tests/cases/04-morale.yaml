# A crowd's stones hurt no squad, so the second die of each attack here is a plain morale check.

- case: A total equal to Morale passes, and one more suppresses
  rules: [4.1, 4.6]
  units: {m1: crowd_trained A1, m2: crowd_trained A2, p1: police_patrol B1, p2: police_patrol B2}
  orders:
    - m1 fire p1: 1 4
    - m2 fire p2: 1 5
  expect:
    units: {p2: B2 suppressed}
    says: ["rolls 4, not above its Morale of 4, so it passes", "rolls 5, above its Morale of 4"]

- case: A bare 6 only suppresses, however low the Morale
  rules: [4.1]
  units: {m1: crowd_trained A1, p1: police_reserve B1}
  orders:
    - m1 fire p1: 1 6
  expect: {units: {p1: B1 suppressed}}

- case: A total of 7 eliminates, however high the Morale
  rules: [4.1, 4.3]
  ruleset: {units: {police_swat: {morale: 9}}}
  units: {m1: crowd_trained A1, p1: police_swat B1 suppressed}
  orders:
    - m1 fire p1: 1 6
  expect: {units: {p1: eliminated}, says: ["6 +1 (already suppressed) = 7, which is 7 or more"]}

- case: A suppressed unit moves its full distance, but neither fires nor enters an enemy's square
  rules: [4.2]
  units: {m1: crowd_trained A1 suppressed, p1: police_riot B1}
  allowed: [m1 move A4]
  refused: {m1 fire p1: suppressed 4.2, m1 move B1: suppressed 4.2}

- case: Nor does it follow friends into one
  rules: [4.2]
  units: {m1: crowd_trained A1 suppressed, m2: crowd_trained A1, p1: police_riot B1}
  orders: [m2 move B1]
  expect: {units: {m2: B1}}
  refused: {m1 move B1: suppressed 4.2}

- case: Its Shock strength is 0
  rules: [4.2]
  units: {m1: crowd_trained A2, p1: police_swat B2 suppressed, p2: police_reserve B2}
  orders:
    - m1 move B2
    - mob end_turn: 6 1 1 1
  expect: {units: {m1: B2, p1: C1 suppressed, p2: C1}, says: [Mob at 4 against Police at 2]}

- case: Suppressing it again does not delay its recovery
  rules: [4.3, 4.4]
  units: {m1: crowd_trained A1, m2: crowd_trained A2, p1: police_patrol B1}
  orders:
    - m1 fire p1: 1 5
    - m2 fire p1: 1 5
    - mob end_turn
    - police end_turn
  expect: {units: {p1: B1}, says: [is suppressed, stays suppressed, p1 recovers]}

- case: Passing a check does not lift suppression
  rules: [4.3]
  units: {m1: crowd_trained A1, p1: police_patrol B1 suppressed}
  orders:
    - m1 fire p1: 1 1
  expect: {units: {p1: B1 suppressed}}

- case: A unit stays suppressed through its next Fire and Movement phases
  rules: [4.4]
  units: {m1: crowd_trained A1, p1: police_patrol B1}
  orders:
    - m1 fire p1: 1 5
    - mob end_turn
  expect: {units: {p1: B1 suppressed}}
  refused: {p1 gas A1: suppressed 4.2, p1 move A1: suppressed 4.2}

- case: One suppressed in its own player-turn misses that turn's Recovery
  rules: [4.5]
  markers: [gas B1]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders:
    - m1 move B1: 5
    - mob end_turn
  expect: {units: {m1: B1 suppressed}}

- case: It recovers at the end of the next
  rules: [4.5]
  markers: [gas B1]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders:
    - m1 move B1: 5
    - mob end_turn
    - police end_turn: 1
    - mob end_turn
  expect: {units: {m1: B1}}

- case: One that began suppressed recovers, even if it fails again in that player-turn
  rules: [4.5, 4.3]
  markers: [gas B1]
  units: {m1: crowd_trained A1 suppressed, p1: police_riot H8}
  orders:
    - m1 move B1: 5
    - mob end_turn
  expect: {units: {m1: B1}, says: [stays suppressed, m1 recovers]}

- case: One suppressed in the check phase recovers in that same game-turn
  rules: [4.5]
  markers: [gas A1]
  units: {m1: crowd_trained A1, p1: police_riot H8}
  orders:
    - police end_turn: 5
    - mob end_turn
  expect: {units: {m1: A1}, says: [is suppressed, m1 recovers]}

- case: Fresh losses add 1, and old ones nothing
  rules: [4.6]
  units:
    {m1: punk_slingshot A1, m2: punk_slingshot A2, p1: police_patrol B1, p2: police_patrol B2 wia=2}
  orders:
    - m1 fire p1: 6 4
    - m2 fire p2: 1 4
  expect: {units: {p1: B1 suppressed wia=1}, says: [4 +1 (just took losses) = 5]}

- case: The modifiers add up
  rules: [4.6]
  levels: {police: 4}
  units: {p1: police_swat A1, m1: crowd_trained B1 suppressed, m2: agitator C1}
  orders:
    - p1 fire m1: 4 5   # 4 +1 for a crowd is 2W, which still adds only 1
  expect:
    units: {m1: B1 suppressed wia=2}
    says: [5 +1 (already suppressed) +1 (just took losses) -1 (an agitator nearby) = 6]
