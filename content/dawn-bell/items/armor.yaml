leather-apron:
  description: It has stopped sparks, and it may stop teeth.
  glyph: "["
  color: "#c48f5a"
  icon: leather-vest
  slot: body
  stats:
    cursed: 1d5 == 1
    plus: pick(item.cursed, 1d3 / 3, -1)
  sticks: [{ test: item.cursed > 0 }]
  bonus: { armor: 1 + item.plus }
  price: 30 + 20 * item.plus

habit:
  extends: leather-apron
  description: Warm, brown, and no protection at all.
  color: "#a88462"
  icon: robe
  stats: { cursed: 0, plus: 0 }
  bonus: { armor: item.plus }
  price: 10 + 20 * item.plus

mail-shirt:
  extends: leather-apron
  description: Worn under the habit, by those who knew the Abbot well.
  color: "#b4c0d0"
  icon: chain-mail
  bonus: { armor: 3 + item.plus }
  price: 90 + 20 * item.plus

bronze-plate:
  extends: leather-apron
  description: Cast from a cracked bell. It is heavy, and it gets hot.
  color: "#e0a070"
  icon: breastplate
  bonus: { armor: 5 + item.plus, speed: -10, resist: { fire: -25% } }
  price: 180 + 20 * item.plus

# A ring is all `plus`, so a cursed one does the opposite of what it should.
ring-of-vigor:
  description: Hit points, four for each plus.
  glyph: "="
  color: "#f0657c"
  icon: ring
  slot: ring
  stats:
    cursed: 1d4 == 1
    plus: pick(item.cursed, 1d3, -1d2)
  sticks: [{ test: item.cursed > 0 }]
  bonus: { hp: 4 * item.plus }
  price: 60 + 20 * item.plus

ring-of-haste:
  extends: ring-of-vigor
  description: Speed, five for each plus.
  color: "#8ed8f0"
  bonus: { hp: 0, speed: 5 * item.plus }

# The prize of the Hive.
beekeepers-veil:
  name: beekeeper's veil
  description: Neither sting nor incense gets through it.
  glyph: ^
  color: "#ffd166"
  icon: gas-mask
  slot: head
  bonus: { armor: 1, resist: { poison: 100% } }
