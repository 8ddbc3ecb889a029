quickened:
  description: Acts twice for each turn of the others.
  color: "#8ed8f0"
  icon: sprint
  duration: 20
  bonus: { speed: 100 }

zealous:
  description: Hits harder.
  color: "#f0657c"
  icon: mailed-fist
  duration: 8
  bonus: { damage: 4 }

converted:
  description: Fights on the hero's side.
  color: "#ff9ecb"
  icon: candle-light
  duration: 20
  bonus: { faction: hero }

# With no duration, it lasts for good.
hale:
  description: Six more hit points for each dose.
  color: "#ffd166"
  icon: heart-bottle
  stacking: stack
  bonus: { hp: 6 }

# A status can be one step of a monster's routine, which the player can then see coming.
withdrawn:
  description: Inside its shell, where blows do next to nothing.
  color: "#e0a070"
  icon: round-shield
  duration: 2
  bonus: { resistBlows: 80% }
  behavior: [wait]

winding-up:
  description: About to strike every cell beside it. Step back.
  color: "#ffe66b"
  icon: warhammer
  duration: 1
  behavior: [wait]
  rules:
    - { on: end, do: [{ damage: { amount: 3d6+6, armor: true, to: radius, range: 1 } }] }
