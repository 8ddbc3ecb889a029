# Each entry is a monster. List one in a generator to have it placed.
rat:
  glyph: r
  color: "#c9ad92"
  icon: rat
  hp: 4
  damage: 1d2
  accuracy: 70%

goblin:
  glyph: g
  color: "#7fbf5f"
  icon: goblin-head
  hp: 7
  damage: 1d3
  accuracy: 70%
