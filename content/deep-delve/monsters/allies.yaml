# The faction "hero" makes an ally. It follows down the stairs if it is within three cells.
hound:
  description: It has decided that you are its person.
  glyph: d
  color: "#8ed8f0"
  icon: hound
  faction: hero
  hp: 20
  damage: 1d4+1
  accuracy: 80%
  verb: bites
  behavior: [attack, chase, follow]
