# Floors 1 to 3. With `sight`, a monster sleeps until it sees the hero.
church-mouse:
  description: As poor as they say, and it has brought the family.
  glyph: r
  color: "#b9a08a"
  icon: seated-mouse
  hp: 4
  damage: 1d4
  accuracy: 75%
  xp: 1
  sight: 6
  verb: nips

belfry-bat:
  description: Twice as fast as you, and seldom in a straight line.
  glyph: b
  color: "#b093d6"
  icon: bat
  hp: 4
  damage: 1d4
  accuracy: 75%
  xp: 2
  speed: 200
  sight: 7
  flies: true
  behavior: [{ wander: 50% }, attack, chase]

lost-novice:
  description: He has been looking for the stairs for forty days. Hurt him, and he runs.
  glyph: n
  color: "#d9c7a0"
  icon: monk-face
  hp: 11
  damage: 1d4+2
  accuracy: 75%
  xp: 3
  sight: 6
  behavior:
    - flee: { if: [{ hp: 35% }, { chance: 60% }] }
    - attack
    - chase
  drops: [{ item: alms, chance: 30% }]

magpie:
  description: It takes one thing from your pack and makes off. Catch it, and you get that back.
  glyph: B
  color: "#dfe6f0"
  icon: raven
  hp: 5
  damage: 1
  accuracy: 75%
  xp: 3
  sight: 6
  flies: true
  verb: pecks
  behavior:
    - flee: { if: [{ carries: { who: self } }, { chance: 70% }] }
    - wait: { if: [{ carries: { who: self } }] }
    - attack
    - chase
  rules:
    - { on: hit, if: [once], do: [steal] }

stray-censer:
  description: It drifts up to you and spills. Break it from afar, or be ready to run.
  glyph: c
  color: "#a8d96a"
  icon: smoking-orb
  hp: 2
  damage: 0
  xp: 2
  speed: 70
  sight: 6
  flies: true
  behavior:
    - act: { if: [{ distance: 1 }], do: [{ damage: { amount: 2, to: self } }] }
    - chase
  rules:
    - { on: death, do: [{ tiles: { terrain: incense, range: 1 } }] }

roofer:
  description: He has no end of slates, and no wish to come closer.
  glyph: f
  color: "#8ec5ff"
  icon: hood
  hp: 7
  damage: 1d4
  accuracy: 75%
  xp: 3
  sight: 6
  behavior:
    - keepAway: { range: 3, if: [{ chance: 40% }] }
    - shoot: { range: 5, verb: pelts }
    - chase

gargoyle:
  description: Hard as a wall, but it never leaves its corner for long.
  glyph: g
  color: "#a9b0bd"
  icon: gargoyle
  hp: 12
  damage: 1d6+2
  accuracy: 75%
  xp: 6
  armor: 2
  sight: 3
  resist: { poison: 100%, fire: 100% }
  behavior: [attack, { guard: 3 }]
  drops: [alms]
