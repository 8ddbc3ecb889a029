// What a turn costs with a sample's real rules, and as the crowd grows.
import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import { Game } from '../../src/lib/engine';
import type { Action } from '../../src/lib/engine/core/actions';
import { startGame, step, worldOf } from '../../src/lib/engine/core/step';
import { decodeState, encodeState } from '../../src/lib/engine/state/encoding';
import type { GameState } from '../../src/lib/engine/state/state';
import { DIRECTIONS } from '../../src/lib/grid/directions';
import { BUNDLE_FORMAT } from '../../src/lib/model/bundle';
import { Random } from '../../src/lib/model/random';
import { alternate, time, type Row } from '../measure';

const FLOORS = 20;

interface Tour {
  /** The encoded state that it starts from. */
  start: string;
  actions: Action[];
}

/** The hero makes for one random cell after another, striking whoever is in the way. */
function record(game: Game, state: GameState, turns: number): Tour {
  const tour: Tour = { start: encodeState(state), actions: [] };
  const { terrain } = worldOf(game, state);
  const { walls, fixtures } = terrain;
  const stairs = fixtures.filter((one) => one.class === 'stairs').map((one) => walls.cellAt(one));
  const random = Random.stream(state.seed, 'route');
  const unlocked = terrain.cellsAround(state.hero);
  const field = terrain.paths(false, stairs).aimAt(walls.cellAt(state.hero));
  while (tour.actions.length < turns) {
    const here = walls.cellAt(state.hero);
    while (field.stepsFrom(here) < 2) field.aimAt(random.pick(unlocked)!);
    const direction = DIRECTIONS.find(
      (_, heading) =>
        field.exitsOf(here) & (1 << heading) &&
        field.stepsFrom(here + walls.offsets[heading]!) < field.stepsFrom(here),
    )!;
    const action: Action = { type: 'step', direction };
    step(game, state, action);
    tour.actions.push(action);
  }
  return tour;
}

/** Gives a measurement of microseconds a turn. Making the floors is left out of the time. */
function costOfTurn(game: Game, floor: number, turns: number): () => number {
  const from = { level: game.content.levels[0]!.id, floor };
  const tours = Array.from({ length: FLOORS }, (_, index) =>
    record(game, startGame(game, index + 1, from), turns),
  );
  return () => {
    let [ms, played] = [0, 0];
    for (const { start, actions } of tours) {
      const state = decodeState(start);
      worldOf(game, state);
      ms += time(() => actions.forEach((action) => step(game, state, action)));
      played += state.turn;
    }
    return (1000 * ms) / played;
  };
}

const figure = (cost: number): string =>
  `${cost.toFixed(1)} µs a turn, ${Math.round(1e6 / cost).toLocaleString('en-US')} turns/s`;

function deepestFloor(): Row {
  const game = new Game(checkProject(readFolder('content/deep-delve')).bundle!, {
    invulnerable: true,
  });
  const { ours, peer } = alternate(costOfTurn(game, 10, 300), costOfTurn(game, 1, 300));
  return {
    name: "Turns: Deep Delve's tenth floor, with the hero roaming and fighting",
    ours: figure(ours),
    peer: `its first floor, ${figure(peer)}`,
    result: `${ours.toFixed(1)} µs`,
    target: 'at most 100 µs a turn',
    met: ours <= 100,
  };
}

const chasedBy = (count: number): Game =>
  new Game({
    format: BUNDLE_FORMAT,
    game: {
      format: 1,
      title: 'Crowd',
      hero: { hp: 1_000_000 },
      levels: [{ id: 'depths', generator: 'crypt' }],
    },
    definitions: {
      monsters: { hound: { hp: 1_000_000 } },
      items: {},
      npcs: {},
      generators: { crypt: { width: 80, height: 50, monsters: { count, table: ['hound'] } } },
    },
    maps: {},
  });

function growingCrowd(): Row {
  const { ours, peer, ratio } = alternate(
    costOfTurn(chasedBy(200), 1, 100),
    costOfTurn(chasedBy(20), 1, 100),
  );
  return {
    name: 'Turns: ten times the monsters chasing on an 80×50 floor',
    ours: `200 monsters, ${figure(ours)}`,
    peer: `20 monsters, ${figure(peer)}`,
    result: `${ratio.toFixed(1)}× the cost`,
    target: 'at most 10×',
    met: ratio <= 10,
  };
}

export const rows = (): Row[] => [deepestFloor(), growingCrowd()];
