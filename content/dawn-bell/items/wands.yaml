# Each copy rolls how many uses it has.
wand-of-embers:
  description: Scorches one foe, and sets fire to the ground under it.
  glyph: /
  color: "#ff8c42"
  icon: crystal-wand
  range: 6
  stats: { sparks: 1d3 + 2 }
  charges: item.sparks
  price: 20 * item.sparks
  rules:
    - { on: use, do: [{ damage: { amount: 2d4 + depth / 2, type: fire } }, { tiles: fire }] }

wand-of-thunder:
  extends: wand-of-embers
  description: A clap that goes through everything in a line, and through any armor.
  color: "#ffe66b"
  rules:
    - { on: use, do: [{ damage: { amount: 2d6 + depth, to: line, range: 6 } }] }

wand-of-gales:
  extends: wand-of-embers
  description: Hurls one foe away, into whatever lies behind it.
  color: "#e4ecf7"
  rules:
    - { on: use, do: [{ push: 4 }, { status: dizzy }] }

wand-of-vespers:
  extends: wand-of-embers
  description: Puts one foe to sleep.
  color: "#9fd4ff"
  icon: lunar-wand
  rules:
    - { on: use, do: [{ status: asleep }] }

wand-of-conversion:
  extends: wand-of-vespers
  description: One foe fights for you, until its doubts return. The great are past converting.
  color: "#ff9ecb"
  stats: { sparks: 1d2 + 1 }
  rules:
    - { on: use, if: [{ not: [{ tagged: great }] }], do: [{ status: converted }] }
