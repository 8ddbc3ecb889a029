blink-scroll:
  description: Takes you somewhere else on this floor. Not always somewhere better.
  glyph: "?"
  color: "#b9a0ff"
  icon: tied-scroll
  rules:
    - { on: use, do: [teleport] }

banishing-scroll:
  extends: blink-scroll
  description: Scatters every foe within three steps across the floor.
  color: "#7fe0c4"
  rules:
    - { on: use, do: [{ teleport: { to: foes, range: 3 } }] }

lightning-scroll:
  extends: blink-scroll
  description: Strikes the nearest foe in sight, through any armor.
  color: "#ffe66b"
  icon: lightning-trio
  rules:
    - { on: use, do: [{ damage: { amount: 3d6+4, to: nearest } }] }

surveyors-map:
  name: surveyor's map
  description: Shows the whole of this floor, and what lies on it.
  glyph: "?"
  color: "#e3d3a8"
  icon: treasure-map
  rules:
    - { on: use, do: [reveal] }

insight-scroll:
  extends: blink-scroll
  description: Tells you what every potion in your pack really is.
  color: "#8ec5ff"
  rules:
    - { on: use, do: [identify] }

bone-whistle:
  description: You hear nothing, but something comes running.
  glyph: "~"
  color: "#e6e0cc"
  icon: whistle
  rules:
    - { on: use, do: [{ summon: hound }] }
