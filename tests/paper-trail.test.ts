import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFolder } from '../src/node/folder';
import { checkProject } from '../src/lib/content/checker';
import { Game } from '../src/lib/engine';
import { startGame, step } from '../src/lib/engine/core/step';
import { delvewright } from './support/cli';

const PAPER_TRAIL = 'content/paper-trail';
const { bundle, content, problems } = checkProject(readFolder(PAPER_TRAIL));

test('a recorded replay wins it from start to finish', () => {
  expect(problems).toEqual([]);
  const actions = readFileSync('tests/support/paper-trail-actions.txt', 'utf8');
  const { outcome, level, log } = delvewright(
    'run',
    PAPER_TRAIL,
    '--actions',
    actions,
    '--json',
  ).json();
  expect([outcome, level]).toEqual(['won', 'cutting-room']);
  expect(log).toEqual(
    expect.arrayContaining([
      'Quill joins you.',
      'You get the key to the keep.',
      'You reach experience level 2!',
    ]),
  );
});

test('the town is safe by day, and night brings more enemies everywhere outdoors', () => {
  const countOn = (level, isNight) => {
    const game = new Game(bundle, { invulnerable: true });
    const state = startGame(game, 1, { level });
    state.daytime = { turn: 0, isNight };
    step(game, state, { type: 'wait' });
    return state.floor.creatures.filter(({ kind }) => kind === 'monsters').length;
  };
  expect(countOn('foldwick', false)).toBe(0);
  expect(countOn('old-mill', false)).toBeGreaterThan(0);
  for (const { id } of content.levels.filter(({ indoors }) => !indoors))
    expect(countOn(id, true), id).toBeGreaterThan(countOn(id, false));
});

test('every enemy has several moves, and a hitbox that is its whole sprite', () => {
  const enemies = Object.values(content.monsters).filter(({ faction }) => faction !== 'hero');
  expect(enemies.length).toBeGreaterThanOrEqual(7);
  for (const { moves, sprite } of enemies) {
    expect(moves.length, sprite).toBeGreaterThan(1);
    expect(content.sprites[sprite].hitbox).toEqual({});
  }
});

test('characters give and sell items, and change no attribute but the purse', () => {
  const changed = JSON.stringify(content.npcs).matchAll(/"stat":"(\w+)"/g);
  expect([...changed].map(([, stat]) => stat)).toEqual(['coins']);
  expect(content.npcs.ream.trades.every(({ costs }) => costs.coins > 0)).toBe(true);
  expect(content.stats.coins.name).toBe('Kamas');
});

test.each(['paper-trail', 'deep-delve', 'rocket-escape'])(
  '%s has sounds for blows and for its end',
  (sample) => {
    const { sounds } = checkProject(readFolder(`content/${sample}`)).content;
    expect(Object.values(sounds).flatMap(({ on }) => on)).toEqual(
      expect.arrayContaining(['hit', 'hurt', 'win', 'lose']),
    );
  },
);
