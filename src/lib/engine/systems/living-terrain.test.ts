import { expect, test } from 'vitest';
import {
  decodeState,
  encodeState,
  fitState,
  footprintOf,
  fork,
  Game,
  outcomesOf,
  outlinesOf,
  searchKey,
  step,
  viewOf,
} from '..';
import { drawnProject, playingDrawn } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { Prover } from '../../analysis/solver/prove';
import { mentions } from '../../model/footprint';
import { worldOf } from '../core/step';

const WAIT = { type: 'wait' };
const MARKS = { g: 'gas', f: 'fire', m: 'moss', w: 'water' };

const projectOf = (terrain, game = {}) => ({
  legend: {
    '+': { class: 'door' },
    ...Object.fromEntries(
      Object.entries(MARKS).flatMap(([mark, id]) => (terrain[id] ? [[mark, { terrain: id }]] : [])),
    ),
  },
  files: { 'terrain/all.yaml': JSON.stringify(terrain) },
  game,
  mayWarn: true,
});

const begin = (picture, terrain, game, seed) =>
  playingDrawn(picture, { ...projectOf(terrain, game), seed });

/** The first row, with each terrain's initial. */
const rowOf = (terrain) =>
  Array.from(
    { length: terrain.walls.width },
    (_, cell) => terrain.groundIdAt(cell)?.[0] ?? '.',
  ).join('');

const rowsAfter = ({ play, world }, actions) =>
  actions.split(' ').map((action) => (play(action), rowOf(world().terrain)));

const casting = (...effects) => ({
  hero: { abilities: effects.map((tiles, index) => ({ id: `a${index}`, do: [{ tiles }] })) },
});

test('gas spreads over the ground, clears all at once, and gives the ground back', () => {
  const playing = begin('@..mg...', { gas: { lasts: 3, spreads: 1 }, moss: {} });
  expect(rowsAfter(playing, 'wait wait wait')).toEqual(['...ggg..', '..ggggg.', '...m....']);
  expect(playing.state.floor.covers).toBeUndefined();
});

test('walls, shut doors and blocking ground hold it back', () => {
  const playing = begin('@.+.g.w.#g#.', { gas: { spreads: 1 }, water: { blocksWalking: true } });
  expect(rowsAfter(playing, 'wait wait wait').at(-1)).toBe('...gggw..g..');
});

test('fire starts afresh on what it feeds on, and leaves ash', () => {
  const fire = { lasts: 1, becomes: 'ash', spreads: 1, onto: ['moss'] };
  const playing = begin('@fmm.m', { fire, moss: {}, ash: {} });
  expect(rowsAfter(playing, 'wait wait wait')).toEqual(['.afm.m', '.aaf.m', '.aaa.m']);
});

test('it is neither laid on nor spreads to what it spares', () => {
  const terrain = { gas: { lasts: 9, spreads: 1, spares: ['water'] }, water: {}, moss: {} };
  const playing = begin('.w@m.w.', terrain, casting({ terrain: 'gas', range: 1 }));
  expect(rowsAfter(playing, 'ability:a0 wait wait')).toEqual(['.wgg.w.', '.wgggw.', '.wgggw.']);
});

test('what a rule lays has not yet lasted a turn, and stands in for the ground', () => {
  const terrain = { ice: { lasts: 2 }, water: { blocksWalking: true } };
  const playing = begin('@w..', terrain, casting({ terrain: 'ice', range: 1 }, {}));
  expect(rowsAfter(playing, 'ability:a0 e e')).toEqual(['ii..', 'ii..', '.w..']);
  expect(playing.play('w').hero.x).toBe(2);
  expect(rowsAfter(playing, 'ability:a0 ability:a1')).toEqual(['.iii', '.i.i']);
});

test('smoke hides until it clears, and the hero remembers it where it cannot see', () => {
  const { play, world } = begin('@g.', { gas: { lasts: 2, blocksSight: true } });
  const seen = ['wait', 'wait'].map((action) => (play(action), world().isVisible({ x: 2, y: 0 })));
  expect(seen).toEqual([false, true]);
  const away = begin('..+@g', { gas: { lasts: 5 } });
  away.play('w w w wait wait');
  expect([away.world().terrain, viewOf(away.game, away.state).knownTerrain()].map(rowOf)).toEqual([
    '.....',
    '....g',
  ]);
  away.play('e e e');
  expect(rowOf(viewOf(away.game, away.state).knownTerrain())).toBe('.....');
});

test('a search lists every way that it can spread, and tells the turns left apart', () => {
  const { game, state } = begin('@.g.', { gas: { lasts: '1d2 + 1', spreads: 0.5 } });
  const outcomes = [...outcomesOf(game, state, WAIT)];
  expect(outcomes.map(({ chance }) => chance)).toEqual(Array(8).fill(1 / 8));
  expect(new Set(outcomes.map((one) => searchKey(game, one.state))).size).toBe(8);
  const { needs, adds } = footprintOf(game.content.terrain.gas);
  expect([mentions(needs, 'luck'), mentions(adds, 'ground')]).toEqual([true, true]);
});

test('a save and a fork play on as the game does, on any seed', () => {
  const terrain = {
    gas: { lasts: '2d3', spreads: 0.4, blocksSight: true },
    fire: { lasts: '1d2', spreads: 0.6, onto: ['moss', 'gas'], becomes: 'gas' },
    moss: { blocksSight: true },
  };
  for (let seed = 1; seed <= 8; seed++) {
    const { game, state } = begin('@.mmf.. .#m.+.g ..mm...', terrain, {}, seed);
    for (let turn = 0; turn < 10; turn++) {
      const copies = [decodeState(encodeState(state)), fork(game, state)];
      expect(fitState(game, copies[0])).toEqual([]);
      for (const one of [state, ...copies]) step(game, one, WAIT);
      for (const copy of copies) expect(encodeState(copy)).toBe(encodeState(state));
      const [warm, cold] = [state, decodeState(encodeState(state))].map(
        (one) => worldOf(game, one).terrain,
      );
      expect([warm.ground, warm.opaque.blocked]).toEqual([cold.ground, cold.opaque.blocked]);
    }
  }
});

test('it follows a rename, a wider map and its own deletion', () => {
  const { state, play, game } = begin('@.. ..g', { gas: { lasts: 5 } });
  play('wait');
  const gameOf = (picture, terrain) =>
    new Game(checked(drawnProject(picture, projectOf(terrain))).bundle);
  const rename = (kind, id) => (kind === 'terrain' && id === 'gas' ? 'fog' : id);
  fitState(gameOf('@... ....', { fog: { lasts: 5 } }), state, {
    rename,
    outlines: outlinesOf(game, state),
  });
  expect(state.floor.covers).toEqual([{ cell: 6, ref: 'fog', turnsLeft: 4 }]);
  expect(fitState(gameOf('@... ....', {}), state)).toEqual(['terrain.fog']);
  expect(state.floor.covers).toBeUndefined();
});

test('check places a field that does nothing without another', () => {
  const files = { 'terrain/all.yaml': 'gas:\n  becomes: gas\n  onto: [gas]\n' };
  const { problems } = checked(drawnProject('@g>', { legend: { g: { terrain: 'gas' } }, files }));
  expect(problems).toMatchObject([
    { line: 2, column: 3, message: expect.stringContaining('"lasts"') },
    { line: 3, column: 3, message: expect.stringContaining('"spreads"') },
  ]);
});

const proofOf = (picture, terrain, game) =>
  new Prover({
    bundle: checked(drawnProject(picture, projectOf(terrain, game))).bundle,
    budget: 2,
  }).after('whole');

test('the solver waits for what ends, and sees what closes in', () => {
  const water = { blocksWalking: true };
  expect(proofOf('@g>', { gas: { ...water, lasts: 3 } })).toMatchObject({
    verdict: 'winnable',
    turns: 5,
    deadEnds: [],
  });
  expect(proofOf('@..g>', { gas: { lasts: 2, becomes: 'water' }, water }).verdict).toBe(
    'unwinnable',
  );
  expect(proofOf('@..g>', { gas: { lasts: 4, becomes: 'water' }, water }).deadEnds).not.toEqual([]);
});

test('the solver follows the rules of terrain that no map has', () => {
  const gate = { rules: [{ on: 'turn', do: ['win'] }] };
  expect(proofOf('@.#>', { gate }, casting({ terrain: 'gate' })).verdict).toBe('winnable');
  expect(proofOf('@g#>', { gas: { lasts: 1, becomes: 'gate' }, gate }).verdict).toBe('winnable');
});
