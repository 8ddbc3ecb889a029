// Undo, the count of moves and the level list, as a run has them.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bundleOf } from '../../../tests/support/boards';
import { hashState } from '../play/fingerprint';
import { playBack } from '../replay/playback';
import { webSaveStore } from '../storage/web-save-store';
import { Archive } from './archive.svelte';
import { featuresOf } from './features';
import { commandOf } from './keys';
import { PlayableGame } from './playable-game';
import { withRecords } from './progress';
import { replayOfRun } from './replays';
import { Run } from './run.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Three levels, each a corridor of three steps. */
function corridors(more = {}, picture = '@..>') {
  const bundle = bundleOf(picture);
  const [{ map }] = bundle.game.levels;
  const levels = ['a', 'b', 'c'].map((id) => ({ id, map, par: 3, restart: true }));
  const game = { ...bundle.game, undo: true, levelList: true, levels, ...more };
  return { ...bundle, game, definitions: {} };
}

function opened(bundle = corridors()) {
  const items = new Map();
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const playable = new PlayableGame(bundle);
  const archive = new Archive(webSaveStore('game', () => storage));
  const reloaded = async (run) => {
    await run.save();
    return Run.load(playable, archive, (await archive.saves())[0]);
  };
  const pick = (level, last?) => Run.pick(playable, archive, level, last);
  return { playable, archive, reloaded, pick, run: pick('a') };
}

function play(run, words) {
  for (const word of words.split(' '))
    if (word === 'undo') run.undo();
    else run.act(word.length > 1 ? { type: word } : { type: 'step', direction: word });
  return [run.world.level.id, run.world.state.hero.x, run.moves];
}

test.each([
  ['e e undo', ['a', 1, 1]],
  ['e n n undo', ['a', 0, 0]],
  ['e e restart', ['a', 0, 0]],
  ['e e restart undo', ['a', 2, 2]],
  ['e e restart e undo undo undo', ['a', 1, 1]],
  ['e e e e undo undo', ['b', 0, 0]],
])('after %s the level, the column and the moves are %j', (words, expected) => {
  expect(play(opened().run, words)).toEqual(expected);
});

test('undo goes back any number of moves, and the replay holds only those that stand', () => {
  const { run, pick } = opened();
  const start = hashState(run.world.state);
  play(run, `${'e w '.repeat(60)}${'undo '.repeat(119)}undo`);
  expect([hashState(run.world.state), run.canUndo]).toEqual([start, false]);
  const picked = pick('b');
  play(picked, 'e e undo wait');
  const replay = replayOfRun(picked);
  expect(replay.actions).toBe('e wait');
  expect(hashState(playBack(picked.game, replay).state)).toBe(hashState(picked.world.state));
});

test('a game has no undo unless it asks for it, and then z keeps its other meaning', () => {
  expect(play(opened(corridors({ undo: false })).run, 'e undo')).toEqual(['a', 1, 1]);
  const german = { key: 'z', code: 'KeyY' };
  expect(commandOf(german)).toBeUndefined();
  expect(commandOf(german, 'grid', true)).toBe('undo');
});

test('a death can be undone, and the game is saved again', async () => {
  const rules = [{ on: 'turn', do: [{ damage: { amount: 999, to: 'hero' } }] }];
  const { run, reloaded } = opened(corridors({ rules }));
  play(run, 'e');
  expect(run.view.outcome).toBe('dead');
  play(run, 'undo');
  expect((await reloaded(run)).view.outcome).toBe('playing');
});

test('undo works across an edit', () => {
  const { run, playable } = opened();
  play(run, 'e e');
  playable.update(corridors({ title: 'Edited' }));
  run.reload(playable);
  expect(play(run, 'undo undo')).toEqual(['a', 0, 0]);
  expect(run.game.content.title).toBe('Edited');
});

test('a save keeps the moves, and one save holds the best of every level', async () => {
  const { run, archive, reloaded, pick } = opened();
  play(run, 'wait e e e');
  expect(run.notice).toEqual(['A is solved. Moves: 4, and par is 3.']);
  play(run, 'e');
  const resumed = pick('b', await reloaded(run));
  expect(play(resumed, 'e')).toEqual(['b', 2, 2]);

  const again = pick('a', await reloaded(resumed));
  play(again, 'e e e');
  expect(again.notice[0]).toContain('in par');
  const worse = pick('a', await reloaded(again));
  play(worse, 'wait wait e e e');
  await worse.save();
  expect((await archive.saves()).map(({ progress }) => progress)).toEqual([
    { a: { best: 3 }, b: {} },
  ]);
});

test('progress outlasts the win, a rename and a damaged record', async () => {
  const { run, archive, playable } = opened();
  play(run, 'e e e e e e e e e');
  expect(await archive.saves()).toEqual([]);
  const records = [...(await archive.records()), { progress: { a: { best: 'x' } }, renames: 1 }];
  const renames = [{ kind: 'levels', from: 'c', to: 'last' }];
  expect(withRecords({}, records, { ...playable.bundle, renames })).toEqual({
    a: { best: 3 },
    b: { best: 3 },
    last: { best: 3 },
  });
});

test('a save with something gained in it is not replaced by a pick', async () => {
  const rules = [{ on: 'turn', do: [{ count: { name: 'walked' } }] }];
  const { run, archive, reloaded, pick } = opened(corridors({ rules }));
  play(run, 'e e e');
  await pick('a', await reloaded(run)).save();
  expect(await archive.saves()).toHaveLength(2);
});

test('hit points count only where something can take them', () => {
  const hasHitPoints = (bundle) => featuresOf(opened(bundle).run.game).hitPoints;
  const terrain = { lava: { rules: [{ on: 'turn', do: [{ damage: { amount: 1 } }] }] } };
  expect(hasHitPoints(corridors())).toBe(false);
  expect(hasHitPoints({ ...corridors(), definitions: { terrain } })).toBe(true);
  expect(hasHitPoints({ ...corridors(), definitions: { monsters: { rat: {} } } })).toBe(true);
});
