// Finds a way to win, and has the real engine play it.
import { causeOf, type Cause } from './cause';
import { isWayOut } from './chart';
import { neededErrands, withoutSurplus, type Errand } from './errands';
import type { Standing } from './moves';
import type { Proof } from './proof';
import type { Quest } from './quest';
import { replay, type Played } from './replaying';
import { Search, type Budget } from './search';
import { placeOfMove } from './steps';
import { moveInWords, spotInWords, spotOfMove } from './words';

/** How often a fight whose spoils hang on luck is tried, each time a turn later. */
const LUCK_TRIES = 24;

/** How often a way that could not be played is tried with weapons, each time with other luck. */
const ARMED_TRIES = 6;

/** Whether nothing at all is left to chance but what this one monster drops. */
function isOnlyGamble(quest: Quest, tries: readonly Played[]): boolean {
  const { content } = quest.game;
  const gambles = quest.sites.flatMap(({ map }) =>
    map.objects.filter(
      (one) =>
        one.class === 'monster' &&
        [...content.monsters[one.ref]!.drops, ...content.monsters[one.ref]!.loot.table].some(
          (drop) => !('chance' in drop) || drop.chance < 1,
        ),
    ),
  );
  const creatures = [content.hero, ...Object.values(content.monsters)];
  const isFixed = creatures.every(
    ({ accuracy, damage, rules }) =>
      accuracy % 1 === 0 && typeof damage === 'number' && rules.length === 0,
  );
  return (
    gambles.length === 1 &&
    isFixed &&
    new Set(tries.map(({ state }) => state.random.join())).size === 1 &&
    !/"(wander|chance|teleport|steal)":\{|"wander"/.test(JSON.stringify(content))
  );
}

/** The first thing that was only hoped for and that no step sees to, since what fails later follows from it. */
function firstHope(quest: Quest, errands: readonly Errand[]): Cause | undefined {
  for (const step of errands.flatMap(({ walk, move }) => [...walk, move])) {
    const [spot, place] = [spotOfMove(step), placeOfMove(step)];
    if (
      spot &&
      isWayOut(spot.object) &&
      step.to === step.way?.to &&
      !step.course.isSure &&
      !step.course.isWon &&
      quest.abilities.maySlide
    )
      return { text: `slide over ${spotInWords(quest.game, spot)}`, place };
    if (step.deed?.verb === 'happen') return { text: moveInWords(quest, step), place };
    if (
      step.way &&
      spot &&
      ['npc', 'block', 'monster'].includes(spot.object.class) &&
      !step.course.isSure
    )
      return { text: `get past ${spotInWords(quest.game, spot)}`, place };
  }
  return undefined;
}

type Win = { errands: Errand[]; played: Played } | Pick<Proof, 'verdict' | 'cause'>;

export function findWin(quest: Quest, start: Standing, budget: Budget): Win {
  const [sure, hopeful] = [new Search(quest, 'sure', budget), new Search(quest, 'hopeful', budget)];
  const certain = sure.win(start);
  const [search, moves] = certain ? [sure, certain] : [hopeful, hopeful.win(start)];
  if (!moves) {
    const { beyond } = hopeful;
    if (beyond)
      return {
        verdict: 'unknown',
        cause: {
          text: `No win was found, but ${beyond.course.beyond!.reason}. It is met when you ${moveInWords(quest, beyond)}.`,
          place: placeOfMove(beyond),
        },
      };
    return { verdict: 'unwinnable', cause: causeOf(hopeful, start) };
  }
  const errands = neededErrands(search, start, moves) ?? [];
  const fewer = withoutSurplus(search, start, errands);
  const brief = fewer !== errands && replay(quest, fewer);
  if (brief && brief.state.outcome === 'won') return { errands: fewer, played: brief };
  const tries = [replay(quest, errands)];
  const isUnlucky = (): boolean => tries.at(-1)!.failed?.move.course.gamble !== undefined;
  while (isUnlucky() && tries.length < LUCK_TRIES)
    tries.push(replay(quest, errands, { dawdling: tries.length }));
  const played = tries.at(-1)!;
  if (played.state.outcome === 'won') return { errands, played };
  for (let delay = 0; delay < ARMED_TRIES && !isUnlucky(); delay++) {
    const armed = replay(quest, errands, { isArmed: true, delay });
    if (armed.state.outcome === 'won') return { errands, played: armed };
  }
  const stuck =
    (played.failed ?? errands.find(({ move }) => !move.course.isSure) ?? errands.at(-1))?.move ??
    moves.at(-1)!;
  if (isUnlucky() && isOnlyGamble(quest, tries) && !quest.unlucky.has(stuck.id)) {
    quest.unlucky.add(stuck.id);
    return findWin(quest, start, budget);
  }
  const tried = errands.slice(0, errands.findIndex(({ move }) => move === stuck) + 1);
  const hoped = isUnlucky() ? undefined : firstHope(quest, tried);
  const why = isUnlucky() ? 'the luck was never right' : 'the prover could not play that out';
  return {
    verdict: 'unknown',
    cause: {
      text: `A win may be possible if you can ${hoped?.text ?? moveInWords(quest, stuck)}, but ${why}.`,
      place: hoped?.place ?? placeOfMove(stuck),
    },
  };
}
