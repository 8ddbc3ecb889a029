poisoned:
  description: Loses a hit point each turn. Another dose makes it last longer.
  color: "#a4c766"
  icon: poison-bottle
  duration: 2
  stacking: extend
  rules:
    - { on: turn, do: [{ damage: { amount: 1, type: poison } }] }

burning:
  description: Takes fire damage each turn.
  color: "#ff8c42"
  icon: flame
  duration: 3
  rules:
    - { on: turn, do: [{ damage: { amount: 1d3, type: fire } }] }

stunned:
  description: Loses its turns.
  color: "#ffe66b"
  icon: knocked-out-stars
  duration: 2
  stacking: ignore # with the immunity, this keeps a stun from lasting for ever
  immunity: 4
  behavior: [wait]

slowed:
  description: Moves at half speed.
  color: "#9fd4ff"
  icon: snail
  duration: 2
  stacking: ignore
  immunity: 4
  bonus: { speed: -50 }

confused:
  description: Half of the time, stumbles in a random direction.
  color: "#e58cff"
  icon: vortex
  duration: 4
  stacking: ignore
  immunity: 5
  behavior: [{ wander: 50% }]

charmed:
  description: Fights on the hero's side.
  color: "#ff9ecb"
  icon: charm
  duration: 12
  bonus: { faction: hero }

# A bomb beetle's fuse.
hissing:
  description: About to explode.
  color: "#ff7a4d"
  icon: unlit-bomb
  duration: 2
  behavior: [wait]
  rules:
    - on: end
      do: [{ damage: { amount: 3d4, type: fire, to: radius, range: 1 } }, vanish]
