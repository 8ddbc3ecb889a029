bat:
  glyph: b
  damage: 2

toad:
  glyph: t
  habitat: swamp
  damage: 1d2+3
