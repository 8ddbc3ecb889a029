# An item with no slot and a rule for "use" is used up.
healing-potion:
  description: Tastes of iron and cherries.
  glyph: "!"
  color: "#f0657c"
  icon: health-potion
  rules:
    - { on: use, do: [{ heal: 2d6+6 }] }

elixir:
  extends: healing-potion
  description: Save it for the worst moment.
  color: "#ffd166"
  icon: heart-bottle
  rules:
    - { on: use, do: [{ heal: 30 }] }

bread:
  description: Older than you, and harder.
  glyph: "%"
  color: "#d9a866"
  icon: bread
  rules:
    - { on: use, do: [{ heal: 1d4+3 }] }
