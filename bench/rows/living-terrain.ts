// What a turn costs with a cloud of spreading gas, as the cloud grows and as the floor does.
import { fork, Game, startGame, step } from '../../src/lib/engine';
import { BUNDLE_FORMAT } from '../../src/lib/model/bundle';
import { OPEN } from '../../src/lib/model/level-map';
import { alternate, time, type Row } from '../measure';

const CLOUD_WIDTH = 25;
const RUNS = 40;
const TURNS = 5;

/** Gives a measurement of microseconds a turn, over a few turns in which the cloud's edge creeps on. */
function costOfTurn(side: number, cells: number): () => number {
  const gas = Array.from(
    { length: cells },
    (_, index) => (10 + Math.floor(index / CLOUD_WIDTH)) * side + 10 + (index % CLOUD_WIDTH),
  );
  const game = new Game({
    format: BUNDLE_FORMAT,
    game: { format: 1, title: 'Gas', levels: [{ id: 'hall', map: 'hall' }] },
    definitions: { terrain: { gas: { lasts: '20 + 2d4', spreads: 0.1 } } },
    maps: {
      hall: {
        width: side,
        height: side,
        rows: Array<string>(side).fill(OPEN.repeat(side)),
        objects: [{ id: 1, class: 'start', x: 8, y: 8 }],
        terrain: { gas },
      },
    },
  });
  const start = startGame(game, 1);
  step(game, start, { type: 'wait' });
  return () => {
    let ms = 0;
    for (let run = 0; run < RUNS; run++) {
      const state = fork(game, start);
      ms += time(() => {
        for (let turn = 0; turn < TURNS; turn++) step(game, state, { type: 'wait' });
      });
    }
    return (1000 * ms) / (RUNS * TURNS);
  };
}

function compared(
  name: string,
  large: [number, number],
  small: [number, number],
  most: number,
): Row {
  const { ours, peer, ratio } = alternate(costOfTurn(...large), costOfTurn(...small));
  const figure = ([side, cells]: [number, number], cost: number): string =>
    `${cells} cells on ${side}×${side}, ${cost.toFixed(0)} µs a turn`;
  return {
    name,
    ours: figure(large, ours),
    peer: figure(small, peer),
    result: `${ratio.toFixed(1)}× the cost`,
    target: `at most ${most}×`,
    met: ratio <= most,
  };
}

export const rows = (): Row[] => [
  compared('Turns: spreading gas on 25 times the floor', [250, 500], [50, 500], 1.5),
  compared('Turns: five times the spreading gas', [250, 500], [250, 100], 6),
];
