kama: { sprite: kama, worth: { coins: 1 } }

jam-tart:
  sprite: jam-tart
  description: Restores 10 hit points.
  rules: [{ on: use, do: [{ heal: 10 }] }]

tea:
  name: flower tea
  sprite: tea
  description: Restores 5 flower points.
  rules: [{ on: use, do: [{ change: { stat: fp, by: 5, to: hero } }] }]

confetti:
  name: confetti popper
  sprite: confetti
  description: In a battle, 4 damage to every foe.
  range: 1
  rules: [{ on: use, do: [{ damage: { amount: 4, to: foes } }] }]

cracker:
  sprite: cracker
  description: In a battle, 6 damage to one foe.
  rules: [{ on: land, do: [{ damage: 6 }] }]

spectacles: { sprite: spectacles, description: Somebody must be missing these. }
keep-key: { name: key to the keep, sprite: keep-key, description: It opens Cardboard Keep. }
