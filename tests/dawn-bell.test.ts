import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Prover } from '../src/lib/analysis/solver/prove';
import { checkProject } from '../src/lib/content/checker';
import { Game, startGame, step, viewOf } from '../src/lib/engine';
import { parseAction } from '../src/lib/play/actions';
import { readFolder } from '../src/node/folder';
import { folderWith } from './support/cli';
import { delvewright } from './support/in-process';

const { bundle } = checkProject(readFolder('content/dawn-bell'));
const game = new Game(bundle);

test('it is won by going down fifteen floors and back up, and has no dead end', () => {
  const proof = new Prover({ bundle, seed: 1 }).after('deadEnds');
  expect([proof.verdict, proof.deadEnds, proof.doubt]).toEqual(['winnable', [], undefined]);
  const state = startGame(game, 1);
  const levels = new Set();
  for (const word of proof.actions.split(' ')) {
    step(game, state, parseAction(word));
    levels.add(state.floor.level);
  }
  expect([state.outcome, state.depth, state.floor.depth]).toEqual(['won', 15, 1]);
  expect([...levels]).toEqual(['abbey', 'hive', 'chapel']);
}, 240_000);

test('a scroll of honing frees and improves a cursed weapon', () => {
  const state = startGame(game, 1);
  const stats = { cursed: 1, plus: -2 };
  state.hero.inventory = [{ ref: 'sword', stats }, { ref: 'scroll-of-honing' }];
  state.hero.equipped = [];
  const use = (item) => step(game, state, { type: 'use', item })[0].type;
  const name = () => viewOf(game, state).nameOfCopy(state.hero.inventory[0]);
  expect([name(), use('sword'), name()]).toEqual(['sword', 'equipped', 'cursed -2 sword']);
  expect(use('sword')).toBe('refused');
  use('scroll-of-honing');
  expect([name(), use('sword')]).toEqual(['-1 sword', 'unequipped']);
});

test('it exports within 450 kB', () => {
  const file = join(folderWith(), 'game.html');
  delvewright('export', 'content/dawn-bell', '--out', file);
  expect(statSync(file).size).toBeLessThan(450_000);
}, 240_000);
