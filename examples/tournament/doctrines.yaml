# Bots and doctrines only, so `riotact tournament run` can play it with no server.
format: 1
name: Doctrine Cup
system: round_robin
scenarios: [bridge-street.yaml]
seed: doctrine cup
forces: {seconds: 0}        # entrants may bring their own, and no round waits for more
entrants:
  - {name: By the Book, bot: scripted}
  - {name: Headless, bot: random}
  - {name: Wary, doctrine: {odds: 200}}
  - {name: Rash, doctrine: {odds: 50, restraint: 0}}
  - name: Heavy Hand
    doctrines:
      police: {escalate_to: 2, escalate_on: 3}
  - name: Old Hands
    doctrine: {builds: true}
    forces:
      mob: old-hands.yaml
