# Each is the `terrain` property of one of the map's layers.
lava:
  description: Exactly as hot as it looks.
  glyph: "~"
  color: "#ff7a4d"
  avoided: true
  rules:
    - { on: turn, do: [{ damage: { amount: 4, type: fire } }] }

reeds:
  description: Tall enough to hide a henchman, or you.
  glyph: '"'
  color: "#8fc45a"
  blocksSight: true

# It lies only along a wall, so that the hero can stop wherever something may have fallen.
ice:
  description: Spilled rocket coolant. Whoever steps on it slides on.
  glyph: _
  color: "#9fd4ff"
  rules:
    - { on: enter, do: [push] }
