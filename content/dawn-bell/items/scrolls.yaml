# A scroll goes by its look until one of its kind is read or identified.
scroll-of-honing:
  description: Adds 1 to the weapon in your hand, and lifts its curse.
  glyph: "?"
  color: "#ffd166"
  icon: scroll-unfurled
  disguise: scrolls
  price: 80
  rules:
    - on: use
      do:
        - change: { slot: weapon, stat: plus, by: 1 }
        - set: { slot: weapon, stat: cursed, value: 0 }
        - say: Your weapon rings like a struck glass.

scroll-of-warding:
  extends: scroll-of-honing
  description: Adds 1 to the armor that you wear, and lifts its curse.
  color: "#8ec5ff"
  price: 100
  rules:
    - on: use
      do:
        - change: { slot: body, stat: plus, by: 1 }
        - set: { slot: body, stat: cursed, value: 0 }
        - say: Your armor settles on you like a blessing.

scroll-of-pardon:
  extends: scroll-of-honing
  description: Lifts the curse from all that you wear.
  color: "#e4ecf7"
  price: 40
  rules:
    - on: use
      do:
        - set: { slot: weapon, stat: cursed, value: 0 }
        - set: { slot: body, stat: cursed, value: 0 }
        - set: { slot: ring, stat: cursed, value: 0 }
        - say: You feel forgiven.

scroll-of-naming:
  extends: scroll-of-honing
  description: Tells you what everything in your pack really is.
  color: "#7fe0c4"
  price: 40
  rules: [{ on: use, do: [identify] }]

scroll-of-pilgrimage:
  extends: scroll-of-honing
  description: Takes you somewhere else on this floor.
  color: "#b9a0ff"
  price: 40
  rules: [{ on: use, do: [teleport] }]

scroll-of-surveying:
  extends: scroll-of-honing
  description: Shows the whole of this floor.
  color: "#e3d3a8"
  price: 30
  rules: [{ on: use, do: [reveal] }]

scroll-of-sermons:
  extends: scroll-of-honing
  description: Every foe within five steps falls asleep.
  color: "#9fd4ff"
  price: 50
  rules: [{ on: use, do: [{ status: { ref: asleep, to: foes, range: 5 } }] }]
