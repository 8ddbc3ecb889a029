import { describe, expect, test } from 'vitest';
import { storageOn } from '../../../tests/stored/browser-data';
import { drawnProject } from '../../../tests/support/drawn';
import { filesOf } from '../../../tests/support/projects';
import { runTest, testText } from '../analysis/kept-tests';
import { checkProject } from '../content/checker';
import { textFile } from '../content/encoding';
import { encodeState } from '../engine/state/encoding';
import { lookOfItem } from '../engine/systems/disguises';
import { itemsOf } from '../engine/systems/inventory';
import { parseAction } from '../play/actions';
import { planRename } from '../project/rename/rename';
import { webSaveStore } from '../storage/web-save-store';
import { Archive } from './archive.svelte';
import { PlayableGame } from './playable-game';
import { replayOfRun } from './replays';
import { Run } from './run.svelte';
import { addSaves, printSaves } from './saves-file';

const LEGEND = {
  s: { class: 'item', ref: 'sword' },
  k: { class: 'item', ref: 'key' },
  p: { class: 'item', ref: 'potion' },
  r: { class: 'monster', ref: 'rat' },
  C: { class: 'checkpoint' },
};

const GAME = `
death: checkpoint
stats: { mana: { start: 5 } }
disguises: { drinks: [red, green, blue, gray, pink] }
levels: [{ id: hall }, { id: depths, generator: crypt }]
hero:
  abilities: [{ id: dash, cooldown: 50, do: [{ change: { stat: mana, by: -2 } }] }]
rules: [{ on: start, do: [{ flag: met }] }]`;

const ITEMS = `
sword: { slot: weapon, rules: [{ on: turn, if: [once], do: [{ count: swings }] }] }
shield: { slot: arm }
key: {}
potion: { disguise: drinks, rules: [{ on: use, do: [{ heal: 1 }] }] }
poison: { disguise: drinks }`;

const project = (picture = '@sCp.> ####r#', items = ITEMS) =>
  filesOf(
    drawnProject(picture, {
      legend: LEGEND,
      files: {
        'game.yaml': GAME,
        'items/a.yaml': items,
        'heroes/a.yaml': 'knight: {}',
        'monsters/a.yaml': 'rat: { behavior: [wait] }',
        'generators/a.yaml': 'crypt: { width: 24, height: 16, locks: 1 }',
      },
    }),
  );

/** Each step is such as `items.sword blade`. */
function renamed(files, ...steps) {
  const result = new Map(files);
  for (const step of steps) {
    const [, to, id, wanted] = /^(\w+)\.(\S+) (\S+)$/.exec(step);
    const { edits } = planRename({ files: result, ...checkProject(result) }, { to, id }, wanted);
    for (const [path, file] of edits) void (file ? result.set(path, file) : result.delete(path));
  }
  return result;
}

function editionOf(files) {
  const { bundle, blocking } = checkProject(files);
  expect(blocking).toEqual([]);
  return new PlayableGame(JSON.parse(JSON.stringify(bundle)));
}

const play = (run, words) => words.split(' ').forEach((word) => run.act(parseAction(word)));

const OPENING = 'e pickup use:sword ability:dash e';

async function saved(files, words = OPENING) {
  const items = {};
  const archive = new Archive(webSaveStore('game', () => storageOn(items)));
  const playable = editionOf(files);
  const run = Run.start(playable, archive, playable.fit({ seed: 7, hero: 'knight' }));
  play(run, words);
  await run.save();
  const [save] = await archive.saves();
  const loadOn = (later, from = save) => Run.load(editionOf(later), archive, from);
  return { archive, playable, run, save, loadOn };
}

const EVERYTHING = [
  'items.sword blade',
  'items.potion ale',
  'monsters.rat mouse',
  'levels.hall gate',
  'levels.depths pit',
  'flags.met seen',
  'stats.mana magic',
  'entries.hero.abilities.dash leap',
  'heroes.knight dame',
  'disguises.drinks brews',
];

describe('after renames', () => {
  const before = project();
  const after = renamed(before, ...EVERYTHING);
  const played = async () => {
    const playable = editionOf(after);
    const archive = new Archive({ save() {} });
    const run = Run.start(playable, archive, playable.fit({ seed: 7, hero: 'dame' }));
    play(run, 'e pickup use:blade ability:leap e');
    return encodeState(run.tape.state);
  };

  test('a save is, checkpoint and all, as if the names had always been so', async () => {
    const run = (await saved(before)).loadOn(after);
    expect(run.tape.state.checkpoint).toContain('blade');
    expect(encodeState(run.tape.state)).toBe(await played());
    expect(run.choices.hero).toBe('dame');
  });

  test('so is a running game, which goes back when they are undone', async () => {
    const { run, playable } = await saved(before);
    const was = encodeState(run.tape.state);
    playable.update(editionOf(after).bundle);
    run.reload(playable);
    expect(encodeState(run.tape.state)).toBe(await played());
    run.tape.goOn();
    playable.update(editionOf(before).bundle);
    run.reload(playable);
    expect(encodeState(run.tape.state)).toBe(was);
  });

  test('a save that was made before they were undone has the old names again', async () => {
    const { run, loadOn, archive } = await saved(before);
    const between = loadOn(after);
    play(between, 'wait');
    await between.save();
    play(run, 'wait');
    const [later] = await archive.saves();
    expect(encodeState(loadOn(before, later).tape.state)).toBe(encodeState(run.tape.state));
  });

  test('a seed gives the same floors and the same disguises', async () => {
    const { run, loadOn } = await saved(before);
    const later = loadOn(after);
    for (const one of [run, later]) play(one, 'e e e');
    expect(later.tape.state.floor).toMatchObject({ level: 'pit' });
    expect(later.tape.state.floor.layout.rows).toEqual(run.tape.state.floor.layout.rows);
    const look = ({ game, tape }, ref) => lookOfItem(game, tape.state, ref).name;
    expect([look(later, 'ale'), look(later, 'poison')]).toEqual([
      look(run, 'potion'),
      look(run, 'poison'),
    ]);
  });

  test('the key of a generated floor still fits its door', async () => {
    const { loadOn } = await saved(before, 'e e e e e');
    const { floor } = loadOn(after).tape.state;
    expect(floor.items).toMatchObject([{ ref: 'key-1-of-pit-1' }]);
    expect(floor.layout.objects).toContainEqual(expect.objectContaining({ key: 'key-1-of-pit-1' }));
  });

  test('a test passes, whether it was in the project or comes from outside', async () => {
    const { run } = await saved(before, `${OPENING} e e e n e s w`);
    const path = 'tests/a.replay.json';
    const file = textFile(testText(checkProject(before), replayOfRun(run)));
    const swap = ['items.blade x', 'items.shield blade', 'items.x shield'];
    const files = renamed(new Map(before).set(path, file), ...EVERYTHING, ...swap);
    expect(files.get(path).text).toContain('use:shield');
    for (const test of [file, files.get(path)])
      expect(runTest(checkProject(files), path, test)).toMatchObject({ message: 'Passes.' });
  });

  test('the replay of a run during which they were made has the new names', async () => {
    const { run, playable } = await saved(before);
    playable.update(editionOf(after).bundle);
    run.reload(playable);
    expect(replayOfRun(run).actions).toMatch(/^e pickup use:blade ability:leap e !reload/);
  });
});

test.each([
  ['a chain', ['items.sword a', 'items.a b'], 'b'],
  ['a swap', ['items.sword x', 'items.shield sword', 'items.x shield'], 'shield'],
  ['a name that is used again', ['items.sword blade', 'items.key sword'], 'blade'],
  ['a rename and its reverse', ['items.sword blade', 'items.blade sword'], 'sword'],
])('a save from any point of %s comes out right', async (_, steps, name) => {
  const { loadOn, archive } = await saved(project());
  const last = renamed(project(), ...steps);
  for (let done = 0; done <= steps.length; done++) {
    const [save] = await archive.saves();
    expect(loadOn(last, save).tape.state.hero.equipped).toEqual([name]);
    const run = loadOn(renamed(project(), ...steps.slice(0, done + 1)), save);
    play(run, 'wait');
    await run.save();
  }
});

test('a save that was made after a swap comes out right once the swap is undone', async () => {
  const swapped = renamed(project(), 'items.sword x', 'items.shield sword', 'items.x shield');
  const { loadOn } = await saved(swapped, 'e pickup');
  expect(itemsOf(loadOn(project()).tape.state.hero)).toEqual(['sword']);
});

test('a save is not harmed by deleting the record of renames that it has followed', async () => {
  const after = renamed(project(), 'items.sword edge', 'items.edge blade');
  const { loadOn } = await saved(after, 'e pickup');
  after.delete('renames.yaml');
  expect(itemsOf(loadOn(after).tape.state.hero)).toEqual(['blade']);
});

describe('after a map is edited', () => {
  const refs = ({ floor }) => floor.items.map(({ ref }) => ref);
  const withKey = project('@sCp.> ####rk');

  test('a save and its checkpoint get the new item, and not the one that was taken', async () => {
    const { state } = (await saved(project())).loadOn(withKey).tape;
    expect([refs(state), refs(JSON.parse(state.checkpoint))]).toEqual([
      ['potion', 'key'],
      ['potion', 'key'],
    ]);
  });

  test('so does a save of a release that kept no outline of its maps', async () => {
    const { loadOn, save } = await saved(project());
    const { state } = loadOn(withKey, { ...save, outlines: undefined }).tape;
    expect(refs(state)).toEqual(['potion', 'key']);
  });

  test('such a save gets nothing back for a mere rename', async () => {
    const { loadOn, save } = await saved(project(), `${OPENING} e pickup use:potion`);
    const later = renamed(project(), 'items.potion ale');
    expect(refs(loadOn(later, { ...save, outlines: undefined }).tape.state)).toEqual([]);
  });
});

describe('what cannot be fitted is named, and the save is kept beside the new one', () => {
  const without = project('@.Cp.> ####r#', ITEMS.replace(/^sword.*$/m, ''));

  async function expectKept(run, archive, save) {
    expect(run.notice.join(' ')).toContain('gone: sword');
    play(run, 'wait');
    await run.save();
    const saves = await archive.saves();
    expect(saves).toHaveLength(2);
    expect(saves).toContainEqual(save);
  }

  test('on loading', async () => {
    const { loadOn, archive, save } = await saved(project());
    await expectKept(loadOn(without), archive, save);
  });

  test('in a running game', async () => {
    const { run, playable, archive, save } = await saved(project());
    playable.update(editionOf(without).bundle);
    run.reload(playable);
    await expectKept(run, archive, save);
  });
});

describe('of two tabs on one save', () => {
  test('the one that is behind overwrites nothing, and is told', async () => {
    const { run, loadOn, archive } = await saved(project());
    const behind = loadOn(project());
    await behind.save();
    play(run, 'wait wait wait wait');
    await run.save();
    expect(archive.isSuperseded).toBe(false);
    for (let tries = 0; tries < 3; tries++) {
      play(behind, 'wait');
      await behind.save();
    }
    expect(archive.isSuperseded).toBe(true);
    expect(await archive.saves()).toMatchObject([{ turn: run.view.turn }]);
  });

  test('neither brings back a run that has ended', async () => {
    const { run, loadOn, archive } = await saved(project());
    const other = loadOn(project());
    run.finish([]);
    play(other, 'wait');
    await other.save();
    expect(await archive.saves()).toEqual([]);
  });
});

test('saves go to another browser in a file, and replace nothing there', async () => {
  const here = await saved(project());
  const there = await saved(project(), 'e');
  const file = await printSaves(here.archive, 'mine');
  expect(await addSaves(there.archive, file, 'yours')).toBe('savesOfOtherGame');
  expect(await addSaves(there.archive, '{"saves":[null]}', 'mine')).toBe('notSaves');
  for (let times = 0; times < 2; times++) await addSaves(there.archive, file, 'mine');
  const saves = await there.archive.saves();
  expect(saves).toHaveLength(2);
  expect(saves).toEqual(expect.arrayContaining([here.save, there.save]));
});
