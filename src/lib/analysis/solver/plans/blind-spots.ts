// What a win may hang on although no plan keeps track of it. With one of these, plans show no game to be safe.
import { blowsOf, type Game } from '../../../engine';
import { mentions, type Fact, type Subject } from '../../../model/footprint';
import { readsOf } from '../../../model/formula/needs';
import type { Host } from '../model';
import { operatorsOf, type Operator } from '../operators';
import type { Finding } from '../proof';
import type { Solver } from '../solver';

/** A plan skips walks and fights, and so knows none of these. */
const UNTRACKED: Partial<Record<Subject, string>> = {
  time: 'the turn',
  hp: 'hit points',
  strength: 'hit points, armor or speed',
  experience: 'what the hero has beaten',
  level: 'the depth',
};

/** Whether ground that comes and goes can do more than hurt a hero who cannot die. */
function mayGroundMatter({ whole, relevance, mortal: game }: Solver): boolean {
  return (
    Object.values(game.content.terrain).some((one) => one.blocksWalking || one.blocksFlying) ||
    [...whole.hosts].some(({ kind, source }) => kind === 'terrain' && relevance.involves(source)) ||
    [...relevance.operators].some(({ needs }) => mentions(needs, 'ground'))
  );
}

/** Whether a later fight may find it changed for good. */
function isLasting({ content }: Game, { what, id = '' }: Fact): boolean {
  if (what === 'status') return content.statuses[id]?.duration === undefined;
  if (what === 'stat') return Object.hasOwn(content.stats, id);
  return ['flag', 'item', 'time', 'level', 'experience'].includes(what);
}

/** Whether it may make a monster unbeatable that was not: by its own rule once the game has moved on, or from outside. */
function mayShield(
  game: Game,
  { kind, operators }: Host,
  mayChange: (fact: Fact) => boolean,
): boolean {
  const wardOf = ({ what, id = '' }: Fact): { duration?: number | string } | undefined => {
    const status = what === 'status' ? game.content.statuses[id] : undefined;
    const revives = ({ occasion, adds }: Operator): boolean =>
      occasion === 'dying' && mentions(adds, 'hp');
    return status && (status.bonus.resistBlows || operatorsOf(status).some(revives))
      ? status
      : undefined;
  };
  const isForGood = (fact: Fact): boolean => {
    const ward = wardOf(fact);
    return !!ward && ward.duration === undefined && fact.of !== 'self' && fact.of !== 'hero';
  };
  return operators.some(({ needs, adds }) =>
    kind === 'monsters'
      ? (mentions(adds, 'hp') || adds.some(wardOf)) &&
        needs.some((need) => isLasting(game, need) && mayChange(need))
      : adds.some(isForGood),
  );
}

export function blindSpotOf(solver: Solver): Finding | undefined {
  const { whole, relevance, mortal: game } = solver;
  const hosts = [...whole.hosts];
  const changes = hosts.flatMap(({ operators }) =>
    operators.flatMap(({ adds, removes }) => [...adds, ...removes]),
  );
  const mayChange = ({ what, id }: Fact): boolean =>
    what === 'stat' || what === 'flag' ? mentions(changes, what, id) : true;
  // A plan tries each fight once, and takes it to go the same way ever after.
  const hasFights = hosts.some(({ kind }) => kind === 'monsters');
  if (hasFights && blowsOf(game).harmNeeds.some(mayChange))
    return { text: 'Whether a blow does harm can change in play, and not every case was tried.' };
  if (hasFights && hosts.some((host) => mayShield(game, host, mayChange)))
    return {
      text: 'Whether a monster can be beaten can change in play, and not every case was tried.',
    };
  // A plan beats a monster as soon as it can, and so never meets it after something has spoiled its drop.
  const drops = [...relevance.operators].filter(({ occasion }) => occasion === 'loot');
  const banishes = ({ kind, operators }: Host): boolean =>
    (kind === 'items' || kind === 'hero') &&
    operators.some(({ removes }) =>
      removes.some(({ what, of }) => what === 'creature' && of !== 'self'),
    );
  if (
    drops.some(({ tests }) => tests.some(mayChange)) ||
    (drops.length > 0 && hosts.some(banishes))
  )
    return {
      text: 'What a monster drops can be lost before it is beaten, and not every case was tried.',
    };
  const isOfGround = ({ what, isComputed }: Fact): boolean => what === 'ground' && !!isComputed;
  const isLiving = ({ operators }: Host): boolean =>
    operators.some(({ needs }) => needs.some(isOfGround));
  if (hosts.some(isLiving) && mayGroundMatter(solver))
    return { text: 'The ground changes as turns pass, and not every case of that was tried.' };
  const isTracked = ({ needs }: Operator): boolean =>
    !needs.some(
      ({ what, id, isComputed }) => what === 'copy' && isComputed && mentions(changes, what, id),
    );
  if (![...relevance.operators].every(isTracked))
    return {
      text: 'A win can hang on the stats of an item, and not every case of that was tried.',
    };
  const mayBeInTheWay = ({ id, operators }: Host): boolean => {
    const adds = operators.flatMap((one) => one.adds);
    const helpsFoes = adds.some(({ what, of }) => what === 'hp' && of !== 'self' && of !== 'hero');
    return (
      mentions(adds, 'stuck') &&
      (relevance.has({ what: 'item', id }) || mentions(adds, 'flight') || (hasFights && helpsFoes))
    );
  };
  if (hosts.some(mayBeInTheWay))
    return { text: 'An item that sticks can be in the way, and not every case of that was tried.' };
  const statuses = Object.entries(game.content.statuses).filter(([id]) =>
    relevance.has({ what: 'status', id }),
  );
  if (statuses.some(([, { duration = 1 }]) => readsOf(game.formula(duration)).some(mayChange)))
    return { text: 'How long a status lasts can change in play, and not every case was tried.' };
  const [untracked] = [...relevance.operators]
    .flatMap(({ needs }) => needs)
    .flatMap(({ what, isComputed }) => (isComputed && UNTRACKED[what]) || []);
  return untracked === undefined
    ? undefined
    : { text: `A win can hang on ${untracked}, and not every case of that was tried.` };
}
