- case: Even an unarmed group fires baton rounds at level 1, as its attack
  rules: [12.1]
  options: [baton_rounds]
  units: {p1: police_reserve A1, m1: crowd_untrained C1}
  orders:
    - p1 baton_round m1: 5 3
  expect: {units: {m1: C1 suppressed wia=1}, says: [fires baton rounds at m1 with Fire 2]}
  refused: {p1 gas B1: already_fired 3.4}

- case: They are Fire 2 and reach three squares, whoever fires them
  rules: [12.1]
  options: [baton_rounds]
  units:
    {p1: police_swat A1, p2: police_swat A1, p3: police_sniper A1, m1: punk_pistol D1,
     m2: punk_pistol A5}
  orders:
    - p1 baton_round m1: 6 1   # long range makes it a 5
  refused: {p2 baton_round m2: out_of_range 5.1, p3 baton_round m1: cannot_fire 12.1}

- case: The Mob has none
  rules: [12.1]
  options: [baton_rounds]
  units: {p1: police_riot A1, m1: punk_pistol B1}
  refused: {m1 baton_round p1: cannot_fire 12.1}

- case: They need level 1
  rules: [12.1, 9.1]
  options: [baton_rounds]
  levels: {police: 0}
  units: {p1: police_riot A1, m1: punk_pistol B1}
  refused: {p1 baton_round m1: engagement_level 9.1}

- case: Without the option there are none
  rules: [12.1]
  units: {p1: police_riot A1, m1: punk_pistol B1}
  refused: {p1 baton_round m1: rule_not_in_play 3.3}
