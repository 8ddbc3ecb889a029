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
  description: Save it for the worst moment. It also draws out poison.
  color: "#ffd166"
  icon: heart-bottle
  rules:
    - { on: use, do: [{ heal: 30 }, { cure: poisoned }] }

bread:
  description: Older than you, and harder. It heals slowly, so eat it between fights.
  glyph: "%"
  color: "#d9a866"
  icon: bread
  rules:
    - { on: use, do: [{ status: fed }] }

# These go by another name until one is drunk, thrown or identified.
swiftness-potion:
  description: For a while, you act twice for each turn of theirs.
  glyph: "!"
  color: "#8ed8f0"
  icon: standing-potion
  disguise: potions
  rules:
    - { on: use, do: [{ status: hasted }] }

might-potion:
  extends: swiftness-potion
  description: Harder blows, and less care where they land.
  color: "#ff7a4d"
  rules:
    - { on: use, do: [{ status: { ref: enraged, duration: 20 } }] }

vigor-potion:
  extends: swiftness-potion
  description: Five more hit points, for good.
  color: "#ffd166"
  rules:
    - { on: use, do: [{ status: hardy }] }

venom-flask:
  extends: swiftness-potion
  description: Better thrown than drunk.
  color: "#a4c766"
  icon: poison-bottle
  rules:
    - { on: use, do: [{ status: poisoned }] }
    - { on: land, do: [{ status: { ref: poisoned, duration: 12, to: radius, range: 1 } }] }
