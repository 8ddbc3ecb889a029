// A game of generated floors that goes down for a prize and back up, with all that a generator can place.
import { tiledMapOf } from './drawn';

const LEGEND = {
  I: { class: 'door', key: 'iron-key', consumes: true },
  B: { class: 'door', key: 'bone-key', consumes: true },
  G: { class: 'door', sealed: true, name: 'gate' },
  L: { class: 'lever', opens: 'gate' },
  a: { class: 'area', name: 'altar' },
  v: { class: 'exit', to: 'depths' },
  W: { class: 'goal', when: [{ carries: 'amulet' }] },
};

export const descent = ({ floors = 15, width = 56, height = 36 } = {}) => ({
  'game.yaml': `
format: 1
title: Descent
hero: { hp: 60, damage: 1d6+2, rules: [{ on: kill, do: [{ heal: 3 }] }] }
stats: { gold: { start: 20 } }
levels:
  - { id: gate, map: maps/gate.tmj }
  - { id: depths, generator: crypt, floors: ${floors}, twoWay: true, branchFrom: gate }
  - { id: mines, generator: mine, floors: 2, branchFrom: depths, branchFloor: 2 }
`,
  'maps/gate.tmj': tiledMapOf('####### #W...v# #..@..# #######', LEGEND),
  'maps/hoard.tmj': tiledMapOf('####### #a.a.a# #.....# #.....# ###I###', LEGEND),
  'maps/tomb.tmj': tiledMapOf('##### #...# #...B #...# #####', LEGEND),
  'maps/cage.tmj': tiledMapOf('####### #..G... #..#.L# #######', LEGEND),
  'generators/crypt.yaml': `
crypt:
  algorithm: accretion
  width: ${width}
  height: ${height}
  openness: 42%
  loops: 40%
  doors: 40%
  secretDoors: 25%
  pools:
    - { terrain: water, count: 1d2, size: ${Math.floor((width * height) / 20)}, carves: true }
    - { terrain: chasm, size: ${Math.floor((width * height) / 30)}, carves: true, chance: 50% }
  stages: [{ id: locked, minDepth: 3, maxDepth: 3, every: 5, set: { locks: 1 } }]
  monsters:
    count: 1d4 + 3
    outOfDepth: { chance: 10%, by: 1d3 }
    table:
      - { ref: rat, weight: 4, pack: 1d2 }
      - { id: war-band, ref: chief, with: [{ ref: goblin, count: 1d3 }, mystic] }
      - { ref: eel, on: water, weight: 2 }
      - { ref: ogre, minDepth: 3 }
  items:
    count: 1d3
    table: [{ ref: potion, weight: 3 }, { ref: bread, atLeastEvery: 3 }]
    always: [{ ref: amulet, minDepth: ${floors}, at: stairs }]
  npcs:
    always: [{ ref: trader, chance: 30% }]
  vaults:
    always:
      - { ref: maps/hoard.tmj, chance: 70%, needs: [iron-key], items: { count: 1d3, at: altar } }
      - ref: maps/tomb.tmj
        chance: 40%
        needs: [{ ref: bone-key, in: vault }]
        items: { count: 1, table: [potion] }
        monsters: { count: 1, deeper: 2 }
      - { ref: maps/cage.tmj, chance: 30%, items: { count: 1 } }
mine:
  algorithm: caves
  width: 30
  height: 20
  monsters: { count: 3, table: [rat] }
  items: { always: [{ ref: potion, minDepth: 2, at: stairs }] }
`,
  'monsters/all.yaml': `
rat: { hp: 3, damage: 1, icon: rat }
goblin: { hp: 4, damage: 1d2, icon: goblin-head }
eel: { hp: 4, damage: 1d2, icon: eel }
ogre: { hp: 12, damage: 1d4, icon: ogre }
mystic: { hp: 3, damage: 1, rules: [{ on: start, do: [{ summon: { ref: rat, count: 2 } }] }] }
chief: { hp: 8, damage: 1d3, rules: [{ on: death, do: [{ damage: { amount: 99, to: followers } }] }] }
`,
  'items/all.yaml': `
potion: { rules: [{ on: use, do: [{ heal: 15 }] }] }
bread: { rules: [{ on: use, do: [{ heal: 5 }] }] }
amulet: {}
iron-key: { icon: key }
bone-key: { icon: key }
`,
  'npcs/all.yaml': 'trader: { trades: [{ costs: { gold: 10 }, gives: [potion], repeat: true }] }',
  'terrain/all.yaml': `
water: { color: "#4b8ba0" }
chasm: { color: "#0b0810", blocksWalking: true }
`,
});
