# Fields and kinds of your own. The editor's Types page changes this file.
fields:
  monsters:
    tier: { type: int, min: 1 }
    habitat: { type: enum, values: [cave, forest, swamp], default: cave }
kinds:
  recipes:
    needs: { type: list, of: { type: ref, kind: items } }
    makes: { type: ref, kind: items, required: true }
    minutes: { type: int, min: 1, default: 5 }
checks:
  monsters:
    - { test: hp <= 20 * tier, message: It has too many hit points for its tier, severity: warning }
columns:
  monsters:
    threat: hp * damage
