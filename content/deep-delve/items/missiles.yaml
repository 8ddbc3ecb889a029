# An item with a rule for "land" is thrown, and used up.
throwing-knife:
  description: For whatever you would rather not stand next to.
  glyph: (
  color: "#c9d1dc"
  icon: thrown-knife
  rules:
    - { on: land, do: [{ damage: { amount: 1d6+3, armor: true } }] }

fire-bomb:
  description: Burns everything next to where it lands, you included.
  glyph: "*"
  color: "#ff8c42"
  icon: fire-bomb
  rules:
    - on: land
      do:
        - damage: { amount: 2d6+3, type: fire, to: radius, range: 1 }
        - status: { ref: burning, to: radius, range: 1 }

flash-powder:
  description: Leaves everyone within two steps of it staggering about.
  glyph: "*"
  color: "#ffe66b"
  icon: powder-bag
  rules:
    - { on: land, do: [{ status: { ref: confused, duration: 8, to: radius, range: 2 } }] }

holy-water:
  description: Ruin to the undead. Anything else just gets wet.
  glyph: "!"
  color: "#e4ecf7"
  icon: holy-water
  rules:
    - { on: land, if: [{ tagged: undead }], do: [{ damage: 4d6+6 }] }
