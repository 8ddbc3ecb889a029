import { expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { filesOf } from '../../../../tests/support/projects';
import { checkProject } from '../checker';

const messagesOf = (picture, files, legend) =>
  checkProject(filesOf(drawnProject(picture, { files, legend })))
    .problems.filter(({ message }) => !message.includes('no solid cell'))
    .map(({ severity, message }) => `${severity}: ${message}`);

const CLASSES = { monsters: 'monster', items: 'item', npcs: 'npc' };

test.each([
  [
    'monsters',
    '{ rules: [{ on: use, do: [heal] }] }',
    /^warning: This rule can never fire: "use" does not happen here/,
  ],
  [
    'monsters',
    '{ rules: [{ on: hit, if: [{ chance: 0% }], do: [heal] }] }',
    /^warning: This can never hold/,
  ],
  [
    'monsters',
    '{ rules: [{ on: hit, if: [{ distance: { min: 3, max: 2 } }], do: [] }] }',
    /^warning: This can never hold/,
  ],
  ['monsters', '{ behavior: [wait, chase] }', /^warning: This behavior is never tried/],
  [
    'monsters',
    '{ rules: [{ on: hit, if: [{ flag: opend }], do: [{ flag: opened }] }] }',
    /^warning: "opend" is read here, but nothing sets it. Did you mean "opened"/,
  ],
  ['monsters', '{ damage: 1d6 + might }', /^error: "might" is not valid dice, and not a stat/],
  ['monsters', '{ stats: { mana: 1 } }', /^error: There is no stat "mana"/],
  ['monsters', '{ rules: [{ on: hit, do: [status] }] }', /^error: "status" needs more/],
  [
    'items',
    '{ rules: [{ on: hit, do: [heal] }] }',
    /^warning: This rule can never fire: "hit" is for equipment/,
  ],
  [
    'monsters',
    '{ rules: [{ on: death, do: [split] }] }',
    /^warning: "split" does nothing.*"summon"/,
  ],
  [
    'monsters',
    '{ rules: [{ on: death, do: [heal, { heal: { to: other } }] }] }',
    /^warning: "heal" does nothing.*killer/,
  ],
  [
    'monsters',
    '{ rules: [{ on: turn, if: [{ not: [{ tagged: wet }] }], do: [heal] }] }',
    /^warning: "tagged" needs the other party.*"who"/,
  ],
  [
    'monsters',
    '{ rules: [{ on: turn, do: [{ teleport: other }] }] }',
    /^warning: "teleport" needs the other party/,
  ],
  [
    'npcs',
    '{ trades: [{ do: [{ heal: 5 }, { heal: { to: self } }] }] }',
    /^warning: "heal" is about the character here.*"to: hero"/,
  ],
  [
    'npcs',
    '{ dialogue: [{ say: Hi, choices: [{ text: Help, if: [{ hp: 50% }] }] }] }',
    /^warning: "hp" is about the character here.*"who: hero"/,
  ],
  [
    'monsters',
    '{ rules: [{ on: death, do: [{ open: vault }] }] }',
    /^warning: No door on any map is named "vault"/,
  ],
  [
    'monsters',
    '{ rules: [{ on: hurt, do: [{ teleport: { at: lair } }] }] }',
    /^warning: No object on any map is named "lair"/,
  ],
  ['npcs', '{ dialogue: [Hello, Unheard] }', /^warning: This line is never said/],
  [
    'npcs',
    '{ dialogue: [{ say: Hi, choices: [{ text: Go, goto: nxt }] }, { id: next, say: On }] }',
    /^error: This dialogue has no line "nxt". Did you mean "next"/,
  ],
])('%s: %s', (kind, definition, message) => {
  const legend = { x: { class: CLASSES[kind], ref: 'x' } };
  expect(messagesOf('@x>', { [`${kind}/a.yaml`]: `x: ${definition}` }, legend)).toEqual([
    expect.stringMatching(message),
  ]);
});

test('a definition that nothing uses is warned of, unless an error may be the reason', () => {
  const files = { 'monsters/a.yaml': 'rat:' };
  expect(messagesOf('@>', files)).toEqual([
    expect.stringMatching(/^warning: Nothing uses the monster "rat"/),
  ]);
  expect(messagesOf('@r>', files, { r: { class: 'monster', ref: 'rta' } })).toEqual([
    expect.stringMatching(/^error/),
  ]);
});

test('a key that fits no door, or two, is warned of', () => {
  const files = { 'items/a.yaml': 'red-key:' };
  const legend = { k: { class: 'item', ref: 'red-key' }, D: { class: 'door', key: 'red-key' } };
  expect(messagesOf('@kD>', files, legend)).toEqual([]);
  expect(messagesOf('@k>', files, legend)).toEqual([
    expect.stringMatching(/^warning: The key "red-key" fits no door/),
  ]);
  expect(messagesOf('@kDD>', files, legend)).toEqual([
    expect.stringMatching(/^warning: The key "red-key" fits 2 doors/),
  ]);
});

test('a lever must name a door of its own map', () => {
  const messagesFor = (opens) =>
    messagesOf(
      '@LDA>',
      {},
      {
        L: { class: 'lever', opens },
        D: { class: 'door', name: 'vault' },
        A: { class: 'area', name: 'pond' },
      },
    );
  expect(messagesFor('vault')).toEqual([]);
  expect(messagesFor('valut')).toEqual([
    'warning: No door on this map is named "valut". Did you mean "vault"?',
  ]);
  expect(messagesFor('pond')).toEqual([
    'warning: No door on this map is named "pond". Give one that name.',
  ]);
});
