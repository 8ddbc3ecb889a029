# An item with a rule for "use" is used up. One with a slot is worn.
healing-potion:
  glyph: "!"
  color: "#e5566d"
  icon: health-potion
  rules:
    - { on: use, do: [{ heal: 2d4+4 }] }
