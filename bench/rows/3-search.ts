// Fork, step and key together, which is all that a search does with a state.
import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import {
  fork,
  FORMAT,
  Game,
  legalActions,
  searchKey,
  startGame,
  step,
  type Action,
  type GameState,
} from '../../src/lib/engine';
import { BUNDLE_FORMAT, type Bundle } from '../../src/lib/model/bundle';
import { completeObject } from '../../src/lib/model/level-map';
import { median, time, type Row } from '../measure';

const PUZZLE = `
  ##########
  #@.......#
  #..b..b..#
  #........#
  #...##...#
  #...##...#
  #..b..b..#
  #__......#
  #......__#
  ##########`;

const CLASSES: Record<string, 'start' | 'block' | 'plate'> = {
  '@': 'start',
  b: 'block',
  _: 'plate',
};

function puzzle(): Bundle {
  const picture = PUZZLE.trim().split(/\s+/);
  const objects = picture.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      CLASSES[mark] ? completeObject(FORMAT, CLASSES[mark], { id: 10 * y + x, x, y }) : [],
    ),
  );
  const rows = picture.map((row) => row.replace(/[^#]/g, '.'));
  return {
    format: BUNDLE_FORMAT,
    game: { format: 1, title: 'Puzzle', levels: [{ id: 'room', map: 'room' }] },
    definitions: {},
    maps: { room: { width: 10, height: 10, rows, objects } },
  };
}

/** Every step and wait from the first states that a breadth-first search comes to. */
function movesIn(game: Game, count: number): [GameState, Action][] {
  const { levels } = game.content;
  const level = levels.find(({ generator }) => generator) ?? levels[0]!;
  const states = new Map([['', startGame(game, 1, { level: level.id })]]);
  const moves: [GameState, Action][] = [];
  for (const state of states.values()) {
    if (moves.length >= count) break;
    for (const action of legalActions(game, state).filter(
      ({ type }) => type === 'step' || type === 'wait',
    )) {
      const next = fork(game, state);
      step(game, next, action);
      moves.push([state, action]);
      const key = searchKey(game, next);
      if (!states.has(key)) states.set(key, next);
    }
  }
  return moves;
}

function row(where: string, game: Game, target: number): Row {
  const moves = movesIn(game, target / 2);
  const run = (): void => {
    // A key is of use only once it has been looked up, which is when its pieces are joined.
    const keys = new Set<string>();
    for (const [state, action] of moves) {
      const next = fork(game, state);
      step(game, next, action);
      keys.add(searchKey(game, next));
    }
  };
  const rate = Math.round(
    (1000 * moves.length) / median(Array.from({ length: 5 }, () => time(run))),
  );
  return {
    name: `Search: fork, step and key on ${where}`,
    ours: `${moves.length.toLocaleString('en-US')} moves of a breadth-first search`,
    peer: 'none',
    result: `${rate.toLocaleString('en-US')} a second`,
    target: `at least ${target.toLocaleString('en-US')}`,
    met: rate >= target,
  };
}

export function rows(): Row[] {
  const delve = checkProject(readFolder('content/deep-delve')).bundle!;
  return [
    row('a 10×10 level with four blocks', new Game(puzzle()), 100_000),
    row('a generated floor of Deep Delve', new Game(delve), 20_000),
  ];
}
