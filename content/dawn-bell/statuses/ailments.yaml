burning:
  description: Takes fire damage each turn. Water puts it out.
  color: "#ff8c42"
  icon: flame
  duration: 3
  rules:
    - { on: turn, do: [{ damage: { amount: 1d3, type: fire } }] }

poisoned:
  description: Loses a hit point each turn. Another dose makes it last longer.
  color: "#a4c766"
  icon: poison-bottle
  duration: 3
  stacking: extend
  rules:
    - { on: turn, do: [{ damage: { amount: 1, type: poison } }] }

held:
  description: Loses its turns.
  color: "#c9cad8"
  icon: spider-web
  duration: 2
  stacking: ignore # with the immunity, nobody is held for ever
  immunity: 5
  behavior: [wait]

dizzy:
  description: Half of the time, stumbles in a random direction.
  color: "#d9a0e8"
  icon: vortex
  duration: 3
  stacking: ignore
  immunity: 4
  behavior: [{ wander: 50% }]

asleep:
  description: Does nothing until it wakes, or is hurt.
  color: "#9fd4ff"
  icon: night-sleep
  duration: 15
  behavior: [wait]
  rules:
    - { on: hurt, do: [{ cure: asleep }] }

blinded:
  description: Sees little, and misses more.
  color: "#a9b0bd"
  icon: evil-eyes
  duration: 5
  bonus: { sight: -4, accuracy: -20% }

soaked:
  description: Hard to burn, and easy for an eel to find.
  color: "#7fc4d8"
  icon: droplet-splash
  duration: 2
  bonus: { resist: { fire: 50% } }
