# An item with a rule for "use" is used up, on the map or in a battle.
apple:
  glyph: "%"
  color: "#ff6b6b"
  icon: shiny-apple
  rules:
    - { on: use, do: [{ heal: 5 }] }
