# Terrain that lasts or spreads changes by itself. The effect `tiles` lays it over the ground.
incense:
  description: A choking cloud. It spreads for a while, and a shut door stops it.
  glyph: "*"
  color: "#a8d96a"
  avoided: true
  lasts: 1d4+5
  spreads: 22%
  rules:
    - { on: turn, do: [{ damage: { amount: 1 + depth / 4, type: poison } }] }

poppy-smoke:
  extends: incense
  description: Sweet, thick, and hard to think in.
  color: "#d9a0e8"
  rules:
    - { on: turn, do: [{ status: dizzy }] }

fire:
  description: It runs through straw, reeds, webs and incense.
  glyph: ^
  color: "#ff8c42"
  icon: flame
  avoided: true
  lasts: 1d3+2
  becomes: ash
  spreads: 55%
  onto: [straw, reeds, cobweb, incense]
  spares: [water, molten-bronze]
  rules:
    - { on: turn, do: [{ status: burning }] }

ash:
  description: Nothing here is left to burn.
  color: "#2a2630"

cobweb:
  description: It holds whoever walks into it for a moment.
  glyph: "%"
  color: "#c9cad8"
  icon: spider-web
  lasts: 12
  spares: [water, molten-bronze, fire]
  rules:
    - on: enter
      if: [{ not: [{ tagged: { tag: spinner, who: self } }] }]
      do: [{ status: held }]
