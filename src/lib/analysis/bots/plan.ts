// The prover's plan, for games in which exploring alone would not find the way.
import { footprintOf, type Game, type GameState } from '../../engine';
import { mentions, type Fact } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { neededErrands, type Errand } from '../prove/errands';
import { itemFact, statFact } from '../prove/facts';
import type { Walk } from '../prove/legs';
import { Pilot } from '../prove/pilot';
import { openingOf } from '../prove/opening';
import { Quest } from '../prove/quest';
import { Budget, Search, within } from '../prove/search';

interface Plan {
  quest: Quest;
  errands: Errand[];
}

const BUDGET = 1_000_000;

const PLAIN: readonly MapObject['class'][] = [
  'start',
  'stairs',
  'monster',
  'item',
  'sign',
  'trap',
  'checkpoint',
  'path',
];

const isPlain = (object: MapObject): boolean =>
  PLAIN.includes(object.class) ||
  (object.class === 'door' && object.key === undefined && !object.sealed) ||
  (object.class === 'goal' && object.needs.length === 0);

/** Whether any effect in it, however deep, wins the game. */
const hasWin = (data: unknown): boolean =>
  typeof data === 'object' &&
  data !== null &&
  Object.entries(data).some(([key, value]) =>
    key === 'do' ? mentions(footprintOf({ do: value }).adds, 'victory') : hasWin(value),
  );

/** Generated floors are made so that exploring them finds the stairs. What is drawn may ask for anything. */
function isQuest({ content, bundle }: Game): boolean {
  const objects = content.levels.flatMap(({ map }) =>
    map === undefined ? [] : bundle.maps[map]!.objects,
  );
  return content.movement === 'side' || !objects.every(isPlain) || hasWin([content, objects]);
}

function findPlan(game: Game, seed: number): Plan | undefined {
  const quest = new Quest(game, seed);
  const start = openingOf(quest);
  const errandsBy = (search: Search): Errand[] | undefined => {
    const moves = start && search.win(start);
    return moves && neededErrands(search, start, moves);
  };
  const budget = new Budget(BUDGET);
  const errands = within(
    () =>
      errandsBy(new Search(quest, 'sure', budget)) ??
      errandsBy(new Search(quest, 'hopeful', budget)),
  );
  return errands && { quest, errands };
}

const planners = new WeakMap<Game, (seed: number) => Plan | undefined>();

/** Nothing if the game needs no plan, or has no win that the prover can find. */
function planFor(game: Game, seed: number): Plan | undefined {
  if (!planners.has(game)) {
    const isNeeded = isQuest(game);
    const isDrawn = game.content.levels.every(({ map }) => map !== undefined);
    const shared = isNeeded && isDrawn ? findPlan(game, 1) : undefined;
    planners.set(game, isNeeded && !isDrawn ? (own) => findPlan(game, own) : () => shared);
  }
  return planners.get(game)!(seed);
}

export type { Walk };

export interface Guide {
  next(state: GameState): Walk | undefined;
  needs(fact: Fact): boolean;
}

/** For one run, from its start. */
export function guideFor(game: Game, seed: number): Guide | undefined {
  const plan = planFor(game, seed);
  if (!plan) return undefined;
  const left = [...plan.errands];
  let pilot: Pilot | undefined;
  function* run(walk: Walk): Walk {
    const isDone = yield* walk;
    if (isDone) left.shift();
    return isDone;
  }
  return {
    next: (state) => left[0] && run((pilot ??= new Pilot(plan.quest, state as never)).run(left[0])),
    needs: ({ what, id = '' }) =>
      what === 'item'
        ? plan.quest.relevance.has(itemFact(id))
        : left.some(({ move }) => move.course.needs.includes(statFact(id))),
  };
}
