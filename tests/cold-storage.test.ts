import { expect, test } from 'vitest';
import { checkProject } from '../src/lib/content/checker';
import { Game, startGame, step } from '../src/lib/engine';
import { readFolder } from '../src/node/folder';
import { SOLUTIONS } from './support/cold-storage';

const { bundle, content } = checkProject(readFolder('content/cold-storage'));

test('each level is solved in its par and leads to the next, until the game is won', () => {
  const game = new Game(bundle);
  const state = startGame(game, 1);
  for (const { id, par, restart, fog } of content.levels) {
    const { turn } = state;
    expect([state.floor.level, state.outcome, restart, fog]).toEqual([id, 'playing', true, false]);
    for (const direction of SOLUTIONS[id]) step(game, state, { type: 'step', direction });
    expect(state.turn - turn, id).toBe(par);
  }
  expect(state.outcome).toBe('won');
});
