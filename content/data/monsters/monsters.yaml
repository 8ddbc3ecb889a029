bat:
  icon: bat
  color: "#b9a0ff"
  tier: 1
  hp: 4
  damage: 1d2

wolf:
  icon: wolf-head
  color: "#c9c2b4"
  tier: 2
  habitat: forest
  hp: 14
  damage: 1d6+1

toad:
  icon: frog
  color: "#9dd38a"
  tier: 3
  habitat: swamp
  hp: 30
  damage: 2d4
  drops: [bog-root]
