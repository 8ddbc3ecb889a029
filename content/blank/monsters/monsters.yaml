# Each entry is a monster. Drag one from the tree onto a map, or list it in a generator.
rat:
  glyph: r
  color: "#c9ad92"
  icon: rat
  hp: 4
  damage: 1d2
  accuracy: 70%
