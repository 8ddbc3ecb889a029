# Each extends the hero in game.yaml. A new game suggests the first, which changes nothing.
wanderer:
  description: No tricks, and the most hit points.

ranger:
  description: Comes with a bow and a hound's whistle.
  color: "#8fd67a"
  icon: robin-hood-hat
  hp: { times: 0.75 }
  items: [healing-potion, bone-whistle]
  abilities:
    - id: arrow
      description: Shoots one foe up to six steps away.
      cooldown: 14
      range: 6
      do: [{ damage: { amount: 1d4+1, armor: true } }]

pyromancer:
  description: Frail, fireproof, and best in a crowd.
  color: "#ff8c42"
  icon: wizard-face
  hp: { times: 0.6 }
  resist: { fire: 100% }
  abilities:
    - id: fireball
      description: Burns everything next to where it lands.
      cooldown: 45
      range: 5
      do: [{ damage: { amount: 2d6, type: fire, to: radius, range: 1 } }]
