# An item with a range is aimed, and one with charges lasts for that many uses.
fire-wand:
  description: Sets everything in a line alight.
  glyph: /
  color: "#ff8c42"
  icon: crystal-wand
  charges: 3
  range: 6
  rules:
    - on: use
      do:
        - damage: { amount: 2d4, type: fire, to: line, range: 6 }
        - status: { ref: burning, to: line, range: 6 }

frost-wand:
  extends: fire-wand
  description: Chills one foe to half its speed.
  color: "#9fd4ff"
  charges: 4
  rules:
    - { on: use, do: [{ damage: 1d4 }, { status: { ref: slowed, duration: 6 } }] }

force-wand:
  extends: fire-wand
  description: Hurls one foe away, and leaves it stunned.
  color: "#e4ecf7"
  rules:
    - { on: use, do: [{ push: 4 }, { status: stunned }] }

charm-wand:
  extends: fire-wand
  description: One foe fights for you, until it remembers itself.
  color: "#ff9ecb"
  icon: fairy-wand
  charges: 2
  rules:
    - { on: use, do: [{ status: charmed }] }

toad-wand:
  extends: fire-wand
  description: Turns anything but royalty into a toad.
  color: "#8fd67a"
  icon: lunar-wand
  charges: 2
  rules:
    - on: use
      if: [{ not: [{ tagged: royal }] }]
      do: [{ transform: { into: bog-toad, to: target } }]
