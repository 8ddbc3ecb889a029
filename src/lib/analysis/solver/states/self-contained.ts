// Floors that hand nothing on: however one is left, the rest of the game is the same.
import { readsOfGame } from '../../../engine';
import { mentions, type Fact, type Subject } from '../../../model/footprint';
import type { FloorMap } from '../model';
import type { Solver } from '../solver';

/** What stays behind with its floor. */
const OF_FLOORS: readonly Subject[] = [
  'door',
  'object',
  'position',
  'ground',
  'wall',
  'level',
  'victory',
  'knowledge',
];

/** `matters` picks the facts that count, of those that the hero could take along. */
export function isSelfContained(
  { whole, model, traits }: Solver,
  floor: FloorMap,
  matters: (fact: Fact) => boolean,
): boolean {
  const { game } = model;
  const firings = [...whole.fired, ...whole.waiting];
  const here = firings
    .filter((one) => (one.floor ?? floor) === floor)
    .map(({ operator }) => operator);
  const elsewhere = firings
    .filter((one) => one.floor !== floor)
    .flatMap(({ operator }) => operator.needs)
    .concat(readsOfGame(game));
  const ways = here.flatMap(({ adds }) => adds.filter(({ what }) => what === 'level'));
  const destinations = new Set(
    ways.flatMap(({ id, at, isBack }) =>
      [at].flat().map((one) => JSON.stringify([id, one, isBack])),
    ),
  );
  const isLast = ways.every((way) => !model.beyond(floor, way));
  const isHandedOn = (fact: Fact): boolean =>
    (!OF_FLOORS.includes(fact.what) ||
      (fact.what === 'knowledge' && mentions(elsewhere, 'copy'))) &&
    matters(fact) &&
    (fact.what !== 'flag' || mentions(elsewhere, 'flag', fact.id));
  if (
    traits.readsTime ||
    here.some(({ needs }) => mentions(needs, 'luck') && matters({ what: 'luck' }))
  )
    return false;
  return (
    isLast ||
    (destinations.size === 1 &&
      !model.isComeBackTo(floor.level) &&
      !here.some(({ adds, removes }) => [...adds, ...removes].some(isHandedOn)))
  );
}

/** Whether it can always be started over, and then be left as well as ever. */
export const isForgiving = (solver: Solver, floor: FloorMap): boolean =>
  floor.level.restart &&
  isSelfContained(solver, floor, (fact) =>
    fact.what === 'luck' ? solver.relevance.isLucky : solver.relevance.has(fact),
  );
