stun-powder:
  name: bag of stun powder
  description: Throw it, and whoever it hits may lose a turn or two.
  glyph: "*"
  color: "#ffe66b"
  icon: powder-bag
  rules:
    - { on: land, if: [{ chance: 60% }], do: [{ status: stunned }] }

exploding-pen:
  description: Hurts everyone next to where it lands, you included.
  glyph: /
  color: "#8ed8f0"
  icon: fountain-pen
  rules:
    - { on: land, do: [{ damage: { amount: 2d4+4, to: radius, range: 1 } }] }

steel-umbrella:
  description: For rain, and for henchmen.
  glyph: ")"
  color: "#c9d1dc"
  icon: umbrella
  slot: weapon
  bonus: { damage: 1 }

dinner-jacket:
  description: Slap-proof lining. Dry clean only.
  glyph: "["
  color: "#e4ecf7"
  icon: sleeveless-jacket
  slot: armor
  bonus: { armor: 1 }

sandwich:
  description: Somebody wrote their name on it. Restores 12 hit points.
  glyph: "%"
  color: "#d9a866"
  icon: sandwich
  rules:
    - { on: use, do: [{ heal: 12 }] }
