cordial:
  description: The infirmary's cure for everything. It gives back half of your hit points.
  glyph: "!"
  color: "#f0657c"
  icon: health-potion
  price: 45
  rules:
    - { on: use, do: [{ heal: hero.maxHp / 2 }, { cure: poisoned }, { cure: burning }] }

# These go by their looks. Three are good to drink, and three are better thrown.
flask-of-health:
  description: Six more hit points, for good.
  glyph: "!"
  color: "#ffd166"
  icon: heart-bottle
  disguise: flasks
  price: 90
  rules: [{ on: use, do: [{ status: hale }] }]

flask-of-quickening:
  extends: flask-of-health
  description: For a while, you act twice for each turn of theirs.
  color: "#8ed8f0"
  icon: round-bottom-flask
  price: 50
  rules: [{ on: use, do: [{ status: quickened }] }]

flask-of-zeal:
  extends: flask-of-quickening
  description: For a while, you hit much harder.
  color: "#ff7a4d"
  rules: [{ on: use, do: [{ status: { ref: zealous, duration: 25 } }] }]

flask-of-fire:
  extends: flask-of-quickening
  description: It bursts into flames where it breaks, or where it is opened.
  color: "#ff8c42"
  icon: fire-bottle
  price: 30
  rules:
    - { on: use, do: [{ tiles: fire }] }
    - on: land
      do:
        - damage: { amount: 2d6, type: fire, to: radius, range: 1 }
        - tiles: { terrain: fire, range: 1 }

flask-of-incense:
  extends: flask-of-fire
  description: A whole feast day's incense, under one cork. It burns well, too.
  color: "#a8d96a"
  icon: poison-bottle
  rules:
    - { on: use, do: [{ tiles: incense }] }
    - { on: land, do: [{ tiles: { terrain: incense, range: 1 } }] }

flask-of-poppy:
  extends: flask-of-incense
  description: Whoever breathes it forgets which way is which.
  color: "#d9a0e8"
  rules:
    - { on: use, do: [{ tiles: poppy-smoke }] }
    - { on: land, do: [{ tiles: { terrain: poppy-smoke, range: 1 } }] }
