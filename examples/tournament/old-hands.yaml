name: Old Hands
role: mob
units:
  - {type: crowd_trained, count: 3}
