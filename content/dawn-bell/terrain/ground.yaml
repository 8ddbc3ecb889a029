# The generators lay these in pools and lakes.
water:
  description: Chest deep. It puts out flames, and eels notice whoever wades in.
  glyph: "~"
  color: "#4b8ba0"
  rules:
    - { on: enter, do: [{ cure: burning }, { status: soaked }] }
    - { on: turn, do: [{ status: soaked }] }

reeds:
  description: Tall enough to hide in, and dry enough to burn.
  glyph: '"'
  color: "#6f9c4f"
  blocksSight: true

straw:
  description: Very dry. Think before you stand in it.
  glyph: '"'
  color: "#c9a84e"

molten-bronze:
  description: Enough for a hundred bells. Take the bridge.
  glyph: "~"
  color: "#ff7a4d"
  avoided: true
  rules:
    - { on: turn, do: [{ damage: { amount: 10, type: fire } }] }
