// One monster against the hero as it typically is on meeting it, alone and without supplies.
import { FORMAT, startGame, step, viewOf, type Game } from '../../engine';
import type { Bundle } from '../../model/bundle';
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

const ROWS = ['#########', ...Array<string>(5).fill('#.......#'), '#########'];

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

function fight(
  game: Game,
  { snapshot, bot = DEFAULT_BOT }: Duel,
  seed: number,
  odds: DuelOdds,
): void {
  const state = startGame(game, seed);
  const world = viewOf(game, state);
  const { hero } = state;
  step(game, state, { type: 'stageFight', hero: snapshot ?? snapshotOfHero(world) });
  odds.hp = world.hpOf(hero);
  let lowest = odds.hp;
  const isWon = (): boolean =>
    !world.battle && !state.floor.creatures.some((one) => world.sideOf(one) === 'foe');
  const after = (): boolean => {
    // A win can bring a level, and with it healing, which does not make the fight cheaper.
    if (!isWon() || world.hpOf(hero) < lowest) lowest = world.hpOf(hero);
    return isWon();
  };
  playOut(new Bot(game, state, BOTS[bot]), LONGEST_DUEL, { after });
  const isDead = state.outcome === 'dead';
  const hasWon = !isDead && (state.outcome === 'won' || isWon());
  if (!isDead && !hasWon) return void odds.draws++;
  odds.wins += Number(hasWon);
  odds.lost += isDead ? odds.hp : Math.max(0, odds.hp - lowest);
  odds.turns += state.turn;
}

/** The two start side by side, and the hero acts first. */
export function playDuels(duel: Duel): DuelOdds {
  const game = gameFor({ ...duel, bundle: ringFor(duel.bundle, duel.monster) });
  const odds = { runs: duel.runs, wins: 0, draws: 0, lost: 0, turns: 0, hp: 0 };
  for (let index = 0; index < duel.runs; index++) fight(game, duel, duel.seed + index, odds);
  return odds;
}
