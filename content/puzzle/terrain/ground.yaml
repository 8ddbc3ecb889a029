# The tileset's two ice tiles name it in their property `terrain`.
ice:
  description: You slide on until something stops you. Crates do not.
  glyph: "~"
  color: "#8fd3ef"
  rules:
    - { on: enter, do: [push] }
