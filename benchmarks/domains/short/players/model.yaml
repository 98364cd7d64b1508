version: 1
lists:
  teams: [Herons, Foxes, Comets, Miners, Pilots, Otters]
classes:
  Player:
    fields:
      name: {role: name}
      team:
        labels: [team]
        evidence:
          a team: {has: teams, precision: 0.3}
      height: {labels: [height, ht]}
      weight: {labels: [weight, wt]}
