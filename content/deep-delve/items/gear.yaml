# An item with a slot is equipment. Its bonus and its rules count while it is worn.
dagger:
  description: Small, and hard to miss with.
  glyph: ")"
  color: "#c9d1dc"
  icon: plain-dagger
  slot: weapon
  bonus: { damage: 1, accuracy: 10% }

sword:
  extends: dagger
  description: Plain, honest steel.
  icon: broadsword
  bonus: { damage: 1d4+1, accuracy: 0% }

war-hammer:
  extends: dagger
  description: Hard to land, but it may leave a foe seeing stars.
  color: "#d0a679"
  icon: warhammer
  bonus: { damage: 2d6, accuracy: -15% }
  rules:
    - { on: hit, if: [{ chance: 25% }], do: [{ status: stunned }] }

leech-blade:
  extends: sword
  description: It drinks, and sometimes it shares.
  color: "#f0657c"
  icon: bloody-sword
  bonus: { damage: { plus: 1 } }
  rules:
    - { on: hit, if: [{ chance: 50% }], do: [{ heal: 2 }] }

leather-armor:
  description: Its last owner has no more need of it.
  glyph: "["
  color: "#c48f5a"
  icon: leather-armor
  slot: armor
  bonus: { armor: 1 }

chain-mail:
  extends: leather-armor
  description: Four thousand rings, most of them still closed. It gets hot in a fire.
  color: "#b4c0d0"
  icon: chain-mail
  bonus: { armor: 2, resist: { fire: -50% } }

plate-armor:
  extends: leather-armor
  description: Very safe, and rather slow.
  color: "#e4ecf7"
  icon: breastplate
  bonus: { armor: 4, speed: -20 }

buckler:
  description: It turns blows aside, and gets in the way of your own.
  glyph: "0"
  color: "#c9a56a"
  icon: round-shield
  slot: shield
  bonus: { armor: 1, accuracy: -5% }

swift-boots:
  description: Now and then, the monsters miss a turn.
  glyph: "]"
  color: "#8ed8f0"
  icon: wingfoot
  slot: feet
  bonus: { speed: 20 }

lantern:
  description: See them before they see you.
  glyph: "("
  color: "#ffc45e"
  icon: lantern-flame
  slot: light
  bonus: { sight: 3 }

thorn-ring:
  description: Whatever hurts you is hurt in turn.
  glyph: "="
  color: "#8fd67a"
  icon: ring
  slot: ring
  rules:
    - { on: hurt, do: [{ damage: { amount: 1, to: other } }] }

rat-crown:
  description: It smells, but you stand taller in it.
  glyph: "^"
  color: "#f0c75e"
  icon: crown
  slot: head
  bonus: { hp: 10 }
