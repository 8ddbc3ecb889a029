# Each entry is a foe. Drag one from the tree onto a map.
slime:
  glyph: s
  color: "#9be564"
  icon: slime
  hp: 5
  damage: 1d3
  walkSpeed: 1.5
  behavior: [{ wander: { range: 2 } }] # on the map; in a battle it attacks, or uses its "moves"
