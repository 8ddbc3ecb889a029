# Each entry is a monster. Drag one from the tree onto a map.
sentry:
  glyph: s
  color: "#f2a65a"
  icon: guards
  hp: 9
  damage: 1d4
  accuracy: 70%
