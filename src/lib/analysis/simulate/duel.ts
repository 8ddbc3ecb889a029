// One monster against the hero as it typically is on meeting it, alone and without supplies.
import { FORMAT, startGame, step, viewOf, type Action, type Game } from '../../engine';
import { directionToward, type Direction, type Point } from '../../grid/directions';
import type { Bundle } from '../../model/bundle';
import { clamp } from '../../model/decimal';
import { completeObject } from '../../model/level-map';
import { memoize } from '../../model/memoize';
import { Bot } from '../bots/bot';
import { BOTS, DEFAULT_BOT } from '../bots/skills';
import { snapshotOfHero, type HeroSnapshot } from './hero-snapshot';
import { gameFor, playOut, type Batch, type Run } from './run';

export interface Duel extends Batch {
  monster: string;
  /** Left out, the hero as it starts the game. */
  snapshot?: HeroSnapshot;
}

export interface DuelOdds {
  runs: number;
  wins: number;
  /** Those in which neither side fell. */
  draws: number;
  /** Hit points lost and turns taken, over all the duels but those. */
  lost: number;
  turns: number;
  /** The hero's hit points at the start. */
  hp: number;
}

const LONGEST_DUEL = 300;

/** A monster's poison or gas outlives it, so play goes on for up to this many turns. */
const LONGEST_AFTERMATH = 50;

const ROWS = ['#########', ...Array<string>(5).fill('#.......#'), '#########'];

const CELLS = ROWS.flatMap((row, y) =>
  [...row].flatMap((cell, x) => (cell === '.' ? { x, y } : [])),
);

const ringFor = memoize((bundle: Bundle, monster: string): Bundle => {
  const objects = [
    completeObject(FORMAT, 'start', { id: 1, x: 3, y: 3 }),
    completeObject(FORMAT, 'monster', { id: 2, x: 4, y: 3 }, { ref: monster }),
  ];
  return {
    ...bundle,
    game: {
      ...bundle.game,
      movement: 'grid',
      rules: [],
      levels: [{ id: 'ring', map: 'ring', fog: false }],
    },
    maps: { ring: { width: ROWS[0]!.length, height: ROWS.length, rows: ROWS, objects } },
  };
});

/** The middle one, by depth and then by hit points, of the heroes who fought this monster. */
export function typicalHero(runs: readonly Run[], monster: string): HeroSnapshot | undefined {
  const snapshots = runs.flatMap(({ met }) =>
    met.flatMap(([ref, snapshot]) => (ref === monster ? [snapshot] : [])),
  );
  const middle = (some: HeroSnapshot[], key: 'depth' | 'hp'): HeroSnapshot | undefined =>
    some.sort((a, b) => a[key] - b[key])[some.length >> 1];
  const depth = middle(snapshots, 'depth')?.depth;
  return middle(
    snapshots.filter((snapshot) => snapshot.depth === depth),
    'hp',
  );
}

/** The ring has nowhere to go, so a plain bot would wait in gas that it walks out of in a game. */
class Duelist extends Bot {
  override next(): Action | undefined {
    const action = super.next();
    const direction = action?.type === 'wait' ? this.wayOut() : undefined;
    return direction ? { type: 'step', direction } : action;
  }

  private wayOut(): Direction | undefined {
    const { hero, floor } = this.state;
    const covered = new Set(floor.covers?.map(({ cell }) => cell));
    const stepsTo = ({ x, y }: Point): number => Math.abs(x - hero.x) + Math.abs(y - hero.y);
    const [nearest] = CELLS.filter((at) => !covered.has(this.view.terrain.walls.cellAt(at))).sort(
      (a, b) => stepsTo(a) - stepsTo(b),
    );
    // Along one axis at a time, since the game may have no diagonal steps.
    return (
      nearest && directionToward(hero, nearest.x === hero.x ? nearest : { ...nearest, y: hero.y })
    );
  }
}

function fight(
  game: Game,
  { snapshot, bot = DEFAULT_BOT }: Duel,
  seed: number,
  odds: DuelOdds,
): void {
  const state = startGame(game, seed);
  const world = viewOf(game, state);
  const { hero } = state;
  const build = snapshot ?? snapshotOfHero(world);
  step(game, state, { type: 'stageFight', hero: build, depth: build.depth });
  odds.hp = world.hpOf(hero);
  let [hp, lost] = [odds.hp, 0];
  let wonOn: number | undefined;
  const isClear = (): boolean =>
    !world.battle && !state.floor.creatures.some((one) => world.sideOf(one) === 'foe');
  const lingers = (): boolean =>
    hero.statuses.some(({ turnsLeft }) => turnsLeft !== null) ||
    Boolean(state.floor.covers?.length);
  const after = (): boolean => {
    if (isClear()) wonOn ??= state.turn;
    const drop = hp - world.hpOf(hero);
    hp -= drop;
    // A win can bring a level, and with it healing, which does not make the fight cheaper.
    lost += wonOn === undefined ? drop : Math.max(0, drop);
    return wonOn !== undefined && (!lingers() || state.turn >= wonOn + LONGEST_AFTERMATH);
  };
  playOut(new Duelist(game, state, BOTS[bot]), LONGEST_DUEL, { after });
  const isDead = state.outcome === 'dead';
  const hasWon = !isDead && (state.outcome === 'won' || wonOn !== undefined);
  if (!isDead && !hasWon) return void odds.draws++;
  odds.wins += Number(hasWon);
  odds.lost += isDead ? odds.hp : clamp(lost, 0, odds.hp);
  odds.turns += wonOn ?? state.turn;
}

/** The two start side by side, and the hero acts first. */
export function playDuels(duel: Duel): DuelOdds {
  const game = gameFor({ ...duel, bundle: ringFor(duel.bundle, duel.monster) });
  const odds = { runs: duel.runs, wins: 0, draws: 0, lost: 0, turns: 0, hp: 0 };
  for (let index = 0; index < duel.runs; index++) fight(game, duel, duel.seed + index, odds);
  return odds;
}
