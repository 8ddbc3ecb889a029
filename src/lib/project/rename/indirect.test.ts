import { expect, test } from 'vitest';
import { filesOf, GAME, projectWith } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { textOf } from '../../content/files';
import { Game } from '../../engine';
import { startGame } from '../../engine/core/step';
import { hashForReplay } from '../../replay/content-hash';
import { printReplay } from '../../replay/replay';
import { encodeState } from '../../engine/state/encoding';
import { planRename } from './rename';

/** `textsWith(id)` must become `textsWith('new')`, with no other change than the record of it. */
function expectFollowed(textsWith, to, id) {
  const files = filesOf(projectWith(textsWith(id.split('.').at(-1))));
  const { edits } = planRename({ files, ...checkProject(files) }, { to, id }, 'new');
  const hashOf = (all) => hashForReplay(checkProject(new Map(all)).bundle);
  expect(hashOf([...files, ...edits]), 'a replay is of the same content').toBe(hashOf(files));
  edits.delete('renames.yaml');
  const after = [...new Map([...files, ...edits])].map(([path, file]) => [
    path,
    textOf(file).replace(/,\n {2}"renames": \[.*?\n {2}\]/s, ''),
  ]);
  expect(Object.fromEntries(after)).toEqual(projectWith(textsWith('new')));
}

const replay = (opening, actions, more = {}) =>
  printReplay({
    format: 1,
    engine: 1,
    content: '',
    opening: { seed: 1, ...opening },
    actions,
    ...more,
  });

function stateWith({ hero = {}, floor = {}, items = [], ...more }) {
  const state = startGame(new Game(checkProject(filesOf(projectWith())).bundle), 1);
  const size = { width: 2, height: 2, rows: ['..', '..'] };
  const layout = floor.layout ? { ...size, ...floor.layout } : null;
  const inventory = items.map((ref) => ({ ref }));
  return encodeState({
    ...state,
    hero: { ...state.hero, inventory, ...hero },
    floor: { ...state.floor, level: 'a', creatures: [], items: [], ...floor, layout },
    ...more,
  });
}

test.each(['q', 'grandchild'])('a line is followed through heirs, when named by %s', (npc) => {
  const texts = (id) => ({
    'game.yaml': `${GAME}difficulties:
  a: { npcs.grandchild.dialogue.${id}.say: a, npcs.own.dialogue.hi.say: a }`,
    'npcs/a.yaml': `q: { dialogue: [{ id: ${id}, say: a }] }
child: { extends: q }
grandchild: { extends: child }
own: { extends: q, dialogue: [{ id: hi, say: a }] }`,
  });
  expectFollowed(texts, 'entries', `npcs.${npc}.dialogue.hi`);
});

test('a path with * follows a line that only one dialogue has', () => {
  const texts = (id) => ({
    'game.yaml': `${GAME}difficulties: { a: { "npcs.*.dialogue.${id}.say": a } }`,
    'npcs/a.yaml': `q: { dialogue: [{ id: ${id}, say: a }] }\nchild: { extends: q }\nmute: {}`,
  });
  expectFollowed(texts, 'entries', 'npcs.q.dialogue.hi');
});

test('an ability is followed in the tests of every hero that has it', () => {
  const texts = (id) => ({
    'game.yaml': `${GAME}hero: { abilities: [{ id: ${id}, do: [teleport] }] }`,
    'heroes/a.yaml': 'heir: {}\nown: { abilities: [{ id: dash, do: [teleport] }] }',
    'tests/a.replay.json': replay({}, `ability:${id}:1:2`, {
      reloaded: stateWith({ hero: { readyAt: { [`abilities.${id}`]: 4 } } }),
    }),
    'tests/heir.replay.json': replay(
      { hero: 'heir', overrides: [{ path: `hero.abilities.${id}.cooldown`, value: 1 }] },
      `ability:${id}`,
    ),
    'tests/own.replay.json': replay({ hero: 'own' }, 'ability:dash'),
  });
  expectFollowed(texts, 'entries', 'hero.abilities.dash');
});

test('a level-up choice is followed in tests', () => {
  const texts = (id) => ({
    'game.yaml': `${GAME}experience: { choices: [{ id: ${id}, bonus: { hp: 1 } }] }`,
    'tests/a.replay.json': replay({}, `level:${id}`, { reloaded: stateWith({ picks: [id] }) }),
  });
  expectFollowed(texts, 'entries', 'experience.choices.tough');
});

test('a level is followed within the ids of its keys, and their doors still fit', () => {
  const texts = (id) => {
    const key = `key-1-of-${id}-3`;
    const layout = { objects: [{ class: 'door', id: 1, x: 0, y: 0, key }] };
    return {
      'game.yaml': GAME.replace('depths', id),
      'items/a.yaml': `${key}: { name: depths }\nkey-1-of-old-depths-3: {}`,
      'monsters/a.yaml': `rat: { drops: [${key}] }`,
      'tests/a.replay.json': replay({}, `drop:${key}`, {
        reloaded: stateWith({ items: [key], floor: { layout } }),
      }),
    };
  };
  expectFollowed(texts, 'levels', 'depths');
});

test('terrain is followed on a generated floor, and where a rule has laid it', () => {
  const texts = (id) => {
    const floor = { layout: { objects: [], terrain: { [id]: [1] } }, changed: { 2: id, 3: '#' } };
    return {
      'terrain/a.yaml': `${id}: {}`,
      'tests/a.replay.json': replay({}, 'e', { reloaded: stateWith({ floor }) }),
    };
  };
  expectFollowed(texts, 'terrain', 'ice');
});
