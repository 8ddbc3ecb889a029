// What can lose a game although no plan shows it, since there monsters stand still and an item is used in one place.
import { mentions, type Fact } from '../../../model/footprint';
import type { Host } from '../model';
import type { Operator } from '../operators';
import type { Finding } from '../proof';
import { STRENGTH } from '../relaxed/firing';
import type { Solver } from '../solver';
import { findingAt, nameOfFact, spotInWords } from '../words';
import { winsInBareRoom } from './duel';

/** Long enough for a monster to strike first, and to do what it does by itself. */
const HEAD_START = 4;

const GOES_WITH_HERO: readonly Host['kind'][] = ['game', 'level', 'hero', 'items', 'statuses'];

/** A plan skips walks, and so misses what spoils them all. What needs luck leaves some unspoiled. */
const keepsMoving = ({ occasion, needs, adds }: Operator): boolean =>
  occasion === 'turn' && mentions(adds, 'position') && !mentions(needs, 'luck');

/** Whether a monster's operator can shut a way, wherever and whenever it is set off. */
function maySpoil({ relevance, mortal: game }: Solver, operator: Operator): boolean {
  const { occasion, tests, adds, removes } = operator;
  const isBarrier = ({ what, id }: Fact): boolean => {
    if (what !== 'ground' || id === undefined) return what === 'wall';
    const terrain = game.definition('terrain', id);
    return terrain.blocksWalking || terrain.blocksFlying || relevance.involves(terrain);
  };
  if (adds.some(isBarrier)) return true;
  // A plan beats each monster that counts, and sees what always follows from that.
  if (occasion === 'loot' || (occasion === 'death' && tests.length === 0)) return false;
  const isUnwelcome = (fact: Fact): boolean =>
    fact.what === 'level' ||
    (fact.id !== undefined && (fact.what === 'position' || relevance.mayHurt(fact)));
  return (
    adds.some(isUnwelcome) || removes.some((fact) => fact.id !== undefined && relevance.has(fact))
  );
}

/** What a monster may do that a plan leaves out, in the words that follow its name. */
function threatOf(solver: Solver, { id, spot, operators }: Host): string | undefined {
  const removes = operators.flatMap((one) => one.removes);
  const steals = removes.some((fact) => fact.what === 'item' && fact.id === undefined);
  if (steals && mentions(removes, 'creature') && solver.relevance.has({ what: 'item' }))
    return 'may take what is needed, and vanish with it';
  if (operators.some((one) => maySpoil(solver, one)))
    return 'can change what a win needs, and not every time and place for that was tried';
  const monster = {
    ref: id,
    override: spot?.object.class === 'monster' ? spot.object.override : undefined,
  };
  const { invulnerable: game } = solver;
  if (winsInBareRoom(game, monster, HEAD_START)) return undefined;
  const adds = operators.flatMap((one) => one.adds);
  if (spot && !mentions(adds, 'position')) {
    // One that stays where it is put is no more than an obstacle, if the plans know it for one.
    const isKnown = solver.guide().planner.space.toughFoes.has(id);
    return isKnown ? undefined : 'cannot always be beaten, and may stand in the way';
  }
  // A hero whom such a one corners either has grown strong enough, or dies, which is no dead end.
  const onlyHeals =
    mentions(adds, 'hp') &&
    !mentions(adds, 'status') &&
    game.definition('monsters', id).resistBlows !== 1;
  return onlyHeals && mentions(removes, 'hp') && solver.whole.has(STRENGTH)
    ? undefined
    : 'cannot always be beaten, and may come to stand in the way';
}

export function threatIn(solver: Solver): Finding | undefined {
  const { whole, mortal: game } = solver;
  const tried = new Set<string>();
  for (const host of whole.hosts) {
    const { kind, id, spot, operators } = host;
    if (
      (kind === 'items' || kind === 'hero') &&
      operators.some(({ adds }) => mentions(adds, 'wall'))
    ) {
      const name = kind === 'items' ? nameOfFact(game, { what: 'item', id }) : 'the hero';
      return findingAt(spot, `${name} can raise walls, and not every place for them was tried.`);
    }
    if (GOES_WITH_HERO.includes(kind) && operators.some(keepsMoving))
      return { text: 'A rule can move the hero on every turn, and not every walk was tried.' };
    if (kind !== 'monsters') continue;
    const likeness = JSON.stringify([
      id,
      !spot,
      spot?.object.class === 'monster' && spot.object.override,
    ]);
    const threat = tried.size < tried.add(likeness).size ? threatOf(solver, host) : undefined;
    if (!threat) continue;
    const name = spot ? spotInWords(game, spot) : nameOfFact(game, { what: 'creature', id });
    return findingAt(spot, `${name} ${threat}.`);
  }
  return undefined;
}
