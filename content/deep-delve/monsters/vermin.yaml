# The small things that live near the surface.
rat:
  glyph: r
  color: "#b9a08a"
  icon: rat
  hp: 2 # one good blow
  damage: 1d2
  accuracy: 70%
