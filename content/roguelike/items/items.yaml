bread:
  glyph: "%"
  color: "#d9a866"
  icon: bread
  rules:
    - { on: use, do: [{ change: { stat: food, by: 300 } }] }

# These two look alike until one is drunk.
healing-potion:
  glyph: "!"
  color: "#e5566d"
  icon: health-potion
  disguise: potions
  rules:
    - { on: use, do: [{ heal: 2d4+4 }] }

acid:
  glyph: "!"
  color: "#9acd32"
  icon: poison-bottle
  disguise: potions
  rules:
    - { on: use, do: [{ damage: 3 }] }

# Each copy rolls its own stats. One with a minus will not come off.
sword:
  glyph: ")"
  color: "#c0c8d8"
  icon: broadsword
  slot: weapon
  stats: { plus: 1d3 - 2 }
  bonus: { damage: 2 + item.plus }
  sticks: [{ test: item.plus < 0 }]

scroll-of-blessing:
  glyph: "?"
  color: "#f2e6c4"
  icon: scroll-unfurled
  rules:
    - { on: use, do: [{ change: { stat: plus, by: 1, slot: weapon } }] }
