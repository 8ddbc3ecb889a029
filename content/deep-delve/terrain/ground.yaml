# The generator lays these in pools, and vaults in layers with the property `terrain`.
water:
  description: Knee deep. It puts out flames.
  glyph: "~"
  color: "#4b8ba0"
  rules:
    - { on: enter, do: [{ cure: burning }] }

fungus:
  description: Tall enough to hide whatever lives in it.
  glyph: '"'
  color: "#6f9c4f"
  blocksSight: true

lava:
  description: There is always a way round.
  glyph: "~"
  color: "#ff7a4d"
  avoided: true
  rules:
    - { on: turn, do: [{ damage: { amount: 4, type: fire } }] }
