healing-potion:
  glyph: "!"
  color: "#e5566d"
  icon: health-potion
  rules:
    - { on: use, do: [{ heal: 2d6+6 }] }
