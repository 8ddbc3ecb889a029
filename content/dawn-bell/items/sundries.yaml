dawn-bell:
  name: Dawn Bell
  description: Small enough to carry, and warm. Drop it on its place in the belfry, on floor 1.
  glyph: "&"
  color: "#ffd166"
  icon: ringing-bell

loaf:
  description: Food for 800 turns.
  glyph: "%"
  color: "#d9a866"
  icon: bread
  price: 30
  rules: [{ on: use, do: [{ change: { stat: food, by: 800 } }] }]

honeycomb:
  extends: loaf
  description: Food for 300 turns, and good for wounds.
  color: "#ffc45e"
  icon: honeycomb
  rules: [{ on: use, do: [{ change: { stat: food, by: 300 } }, { heal: 10 }] }]

# With `worth`, it turns into a stat as it is picked up. Deeper heaps are larger.
alms:
  name: heap of alms
  description: Nobody down here is going to count it.
  glyph: $
  color: "#ffd166"
  icon: two-coins
  autoPickup: true
  stats: { coins: 2d6 + 2 * depth }
  worth: { gold: item.coins }

brass-key:
  description: It opens one sacristy.
  glyph: "-"
  color: "#e0b060"
  icon: key
  autoPickup: true

bone-key:
  extends: brass-key
  description: It opens one reliquary.
  color: "#e6e0cc"

# Only monsters throw these.
ball-of-silk:
  glyph: "*"
  color: "#c9cad8"
  icon: spider-web
  rules:
    - { on: land, do: [{ tiles: { terrain: cobweb, range: 1 } }] }

ladle-of-bronze:
  glyph: "*"
  color: "#ff7a4d"
  icon: flame
  rules:
    - { on: land, do: [{ damage: { amount: 2d4, type: fire } }, { tiles: fire }] }
