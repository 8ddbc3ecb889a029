// Every folder of tests/fixtures is what some release stored. None of them may ever be changed.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { runTest } from '../../src/lib/analysis/kept-tests';
import { checkProject } from '../../src/lib/content/checker';
import { isError } from '../../src/lib/content/problem';
import { Game } from '../../src/lib/engine';
import { differenceIn } from '../../src/lib/replay/expectations';
import { readReplay } from '../../src/lib/replay/replay';
import { decodeState, StateError } from '../../src/lib/engine/state/encoding';
import { Random } from '../../src/lib/model/random';
import { Archive } from '../../src/lib/player/archive.svelte';
import { PlayableGame } from '../../src/lib/player/playable-game';
import { Run } from '../../src/lib/player/run.svelte';
import { planRename } from '../../src/lib/project/rename/rename';
import { openDatabase } from '../../src/lib/storage/database';
import { ProjectLibrary } from '../../src/lib/storage/project-library';
import { BrowserSnapshotStore } from '../../src/lib/storage/snapshot-store';
import { webSaveStore } from '../../src/lib/storage/web-save-store';
import { projectFromZip } from '../../src/lib/storage/zip';
import { playAtRandom } from '../fuzz/play';
import { delvewright, folderWith, textsIn } from '../support/cli';
import { projectWith } from '../support/projects';
import { dumpDatabase, fromJson, restoreDatabase, storageOn } from './browser-data';
import { makeFixtures } from './make-fixtures';

if (process.env.NEW_FIXTURES) await makeFixtures(`tests/fixtures/${process.env.NEW_FIXTURES}`);

const GAMES = ['deep-delve', 'rocket-escape', 'paper-trail'];

function fixturesOf(release) {
  const read = (name) => readFileSync(`tests/fixtures/${release}/${name}`);
  return {
    text: (name) => String(read(name)),
    data: (name) => fromJson(String(read(`${name}.json`))),
    project: (name) => projectFromZip(new Uint8Array(read(`${name}.zip`))),
  };
}

/** The creatures of a state as any format wrote them, with their items as today's has them. */
const creaturesIn = ({ hero, floor, belongings }) =>
  [hero, ...floor.creatures].map(({ carried, ...creature }) => {
    if (!belongings) return creature;
    const { items = carried, equipped = [] } = creature.kind === 'hero' ? belongings : {};
    return { ...creature, inventory: items.map((ref) => ({ ref })), equipped };
  });

/** The store as a page that has just been loaded has it. */
async function dexieStoreOn(dump, game) {
  await restoreDatabase(dump);
  vi.resetModules();
  return (await import('../../src/lib/storage/dexie-save-store')).dexieSaveStore(game);
}

describe.each(readdirSync('tests/fixtures'))('what release %s stored', (release) => {
  const { text, data, project } = fixturesOf(release);

  describe.each(GAMES)('of %s', (game) => {
    const { bundle, problems } = checkProject(project(game));

    test('the project has no errors', () => expect(problems.filter(isError)).toEqual([]));

    test('the replay plays as it did', () => {
      const replay = readReplay(text(`${game}.replay.json`));
      const difference = differenceIn(new Game(bundle, replay.opening), replay);
      expect(difference).toBeUndefined();
    });

    test('the save and the replay follow renames of what they hold', async () => {
      const archive = new Archive(webSaveStore(game, () => storageOn(data('local-storage'))));
      const [saved] = await archive.saves();
      const { floor, hero } = decodeState(saved.state);
      const monster = floor.creatures.find(({ kind }) => kind === 'monsters').ref;
      const [item] = [...hero.inventory, ...floor.items].map(({ ref }) => ref);
      const files = new Map(project(game));
      for (const [to, id] of Object.entries({
        levels: floor.level,
        monsters: monster,
        items: item,
      })) {
        const { edits } = planRename({ files, ...checkProject(files) }, { to, id }, `new-${id}`);
        for (const [path, file] of edits) files.set(path, file);
      }
      const checked = checkProject(files);
      const { state } = Run.load(new PlayableGame(checked.bundle), archive, saved).tape;
      const unrenamed = JSON.parse(JSON.stringify(state).replaceAll('new-', ''));
      expect(state.floor.level).toBe(`new-${floor.level}`);
      expect(unrenamed).toMatchObject({
        hero,
        floor: { creatures: floor.creatures, items: floor.items },
      });
      expect(runTest(checked, '', { text: text(`${game}.replay.json`) }).message).toBe('Passes.');
    });

    test.each([
      ['an exported game', () => webSaveStore(game, () => storageOn(data('local-storage')))],
      ['the editor', () => dexieStoreOn(data('delvewright-play'), game)],
    ])('the score of %s is listed, and its save plays on', async (_, open) => {
      const archive = new Archive(await open());
      expect(await archive.scores()).toMatchObject([{ choices: { name: 'Ada' }, won: false }]);
      const [saved] = await archive.saves();
      const run = Run.load(new PlayableGame(bundle), archive, saved);
      const { state } = run.tape;
      const written = JSON.parse(saved.state);
      const { turn, story, modes, floor } = written;
      expect(state).toMatchObject({ turn, story, modes, floor: { items: floor.items } });
      const [hero, ...creatures] = creaturesIn(written);
      expect(state).toMatchObject({ hero, floor: { creatures } });
      expect(run.log.texts).toEqual(expect.arrayContaining(saved.log));
      playAtRandom(Random.stream(game, 1), run.game, state, 100);
      expect(state.turn).toBeGreaterThan(turn);
    });
  });

  test('the database of projects opens, with every file and snapshot', async () => {
    await restoreDatabase(data('delvewright-projects'));
    const database = openDatabase();
    const { files } = await new ProjectLibrary(database).store('blank').load();
    expect(files).toEqual(project('blank'));
    const snapshotStore = new BrowserSnapshotStore(database, 'blank');
    const [snapshot] = await snapshotStore.list();
    expect([snapshot.label, await snapshotStore.filesOf(snapshot)]).toEqual(['First draft', files]);
    database.close();
  });
});

describe('a newer format is refused by name, and left untouched:', () => {
  const { text, data, project } = fixturesOf('0.1');
  const [game] = GAMES;

  test.each([
    ['check'],
    ['rename', 'generators.crypt', 'tomb'],
    ['csv import', 'generators', 'a.csv'],
    ['vscode'],
  ])('a project, by %s', (command, ...words) => {
    const texts = projectWith({ 'game.yaml': 'title: Later\nformat: 2\n' });
    const folder = folderWith(texts);
    const { status, stdout, stderr } = delvewright(...command.split(' '), folder, ...words);
    expect(stdout + stderr).toMatch(/game.yaml:2:\d+: error: This project is in format 2/);
    expect([status, textsIn(folder)]).toEqual([1, texts]);
  });

  test('a replay', () => {
    const replay = text(`${game}.replay.json`).replace('"format": 1', '"format": 2');
    expect(() => readReplay(replay)).toThrow('A newer Delvewright made this replay.');
  });

  test.each([
    ['its record', '"format":1', '"format":2'],
    ['its state', '\\"format\\":1', '\\"format\\":99'],
  ])('a save, by %s', async (_, old, newer) => {
    const entries = Object.entries(data('local-storage'));
    const items = Object.fromEntries(entries.map(([key, json]) => [key, json.replace(old, newer)]));
    const before = { ...items };
    const archive = new Archive(webSaveStore(game, () => storageOn(items)));
    const [saved] = await archive.saves();
    const playable = new PlayableGame(checkProject(project(game)).bundle);
    expect(() => Run.load(playable, archive, saved)).toThrow(new StateError('newer'));
    expect(items).toEqual(before);
  });

  test('a score', async () => {
    const archive = new Archive({ scores: async () => [{ format: 2, id: 'later' }] });
    expect([await archive.scores(), archive.hasNewerScores]).toEqual([[], true]);
  });

  const later = (name) => ({ ...data(name), version: 990, stores: data(name).stores.slice(1) });

  test('the database of projects', async () => {
    const dump = later('delvewright-projects');
    await restoreDatabase(dump);
    await expect(new ProjectLibrary(openDatabase()).list()).rejects.toThrow('A newer Delvewright');
    expect(await dumpDatabase(dump.name)).toEqual(dump);
  });

  test('the database of saves', async () => {
    const dump = later('delvewright-play');
    const store = await dexieStoreOn(dump, game);
    await expect(store.save({ id: 'a' })).rejects.toThrow('A newer Delvewright');
    expect(await dumpDatabase(dump.name)).toEqual(dump);
  });
});
