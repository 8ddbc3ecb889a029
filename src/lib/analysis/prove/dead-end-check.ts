// A suspect becomes a dead end only once the real engine has played its way there.
import { capitalize } from '../../text/phrasebook';
import { usesOf } from './abilities';
import { causeOf, type Cause } from './cause';
import { findDeadEnds, type Findings, type Suspect } from './dead-ends';
import { neededErrands, retrace, type Errand } from './errands';
import { itemFact } from './facts';
import { statsAt, whereaboutsOf } from './floors';
import type { Move, Standing } from './moves';
import type { DeadEnd, Proof } from './proof';
import type { Quest } from './quest';
import { replay } from './replaying';
import { Budget, Search, within } from './search';
import { placeOfMove, stepsOf, textOf } from './steps';
import { choiceInWords, moveInWords, nameOfFact, spotInWords } from './words';

/** Leaving steps out is given up after this much work, and those that are left are shown. */
const TRIMMING_BUDGET = 200_000;

const standingAfter = ({ move: { to, course } }: Errand): Standing | undefined =>
  to && { region: to, facts: course.facts };

/** The errands without each that makes no difference: the last is still the one that loses the game. */
function trimmed(quest: Quest, start: Standing, errands: Errand[]): Errand[] {
  const budget = new Budget(TRIMMING_BUDGET);
  const [sure, hopeful] = [new Search(quest, 'sure', budget), new Search(quest, 'hopeful', budget)];
  const isWinnableBefore = (search: Search, some: Errand[]): boolean =>
    search.win(some.length > 1 ? standingAfter(some.at(-2)!)! : start) !== undefined;
  function isLostAfter(some: Errand[]): boolean {
    const after = standingAfter(some.at(-1)!);
    hopeful.beyond = undefined;
    return !after || (!hopeful.win(after) && !hopeful.beyond);
  }

  let best = errands;
  within(() => {
    const search = isWinnableBefore(sure, errands) ? sure : hopeful;
    const consider = (fewer: Errand[] | undefined): void => {
      if (fewer && isWinnableBefore(search, fewer) && isLostAfter(fewer)) best = fewer;
    };
    const movesOf = (): Move[] => best.map(({ move }) => move);
    consider(neededErrands(sure, start, movesOf()));
    for (let index = best.length - 2; index >= 0; index--) {
      const { from, to } = best[index]!.move;
      // A way to another floor would be taken all the same, and go untold.
      if (to!.site !== from.site) continue;
      const fewer = movesOf().toSpliced(index, 1);
      consider(
        retrace(sure, start, fewer) ??
          (fewer.at(-1)!.course.isSure ? undefined : retrace(hopeful, start, fewer)),
      );
    }
  });
  return best;
}

function deadEndOf(
  sure: Search,
  hopeful: Search,
  start: Standing,
  { moves }: Suspect,
): DeadEnd | undefined {
  const { quest } = sure;
  const all = retrace(sure, start, moves) ?? retrace(hopeful, start, moves);
  if (!all) return undefined;
  for (const errands of new Set([trimmed(quest, start, all), all])) {
    const played = replay(quest, errands);
    if (!played.failed && played.state.outcome === 'playing')
      return {
        ...doomOf(hopeful, errands.at(-1)!),
        steps: stepsOf(quest, errands, played),
        actions: textOf(played),
      };
  }
  return undefined;
}

function doomOf(hopeful: Search, errand: Errand): Cause {
  const [{ quest }, { move }, after] = [hopeful, errand, standingAfter(errand)];
  const { gamble } = move.course;
  const choice = gamble
    ? `${capitalize(nameOfFact(quest.game, itemFact(gamble.item)))} drops only by chance. If it does not when you ${moveInWords(quest, move)}`
    : move.deed?.verb === 'linger'
      ? `If you ${choiceInWords(quest, errand)} too long`
      : `If you ${choiceInWords(quest, errand)}`;
  const why = after
    ? causeOf(hopeful, after, errand).text
    : 'There is no end to the floors beyond.';
  return {
    text: `${choice}, the game can no longer be won. ${why}`,
    place: placeOfMove(move),
  };
}

/** The prover takes a monster to wait until it is beaten, which one that can vanish may not. */
function doubtOfVanishing(sure: Search, start: Standing): Cause | undefined {
  const { game, deeds } = sure.quest;
  for (const { verb, done, site, object } of deeds) {
    if (verb !== 'beat' || done === undefined || object?.class !== 'monster') continue;
    const spot = { site: site!, object };
    const { rules, behavior } = statsAt(game, spot).definition;
    if (!usesOf('vanish', [rules, behavior]).some(({ to }) => to === 'self')) continue;
    if (!sure.win({ ...start, facts: new Map(start.facts).set(done, 1) }))
      return {
        text: capitalize(`${spotInWords(game, spot)} must be beaten, and may vanish first.`),
        place: whereaboutsOf(spot.site, object),
      };
  }
  return undefined;
}

export function checkDeadEnds(
  quest: Quest,
  start: Standing,
  budget: Budget,
): Pick<Proof, 'deadEnds' | 'doubt'> {
  quest.unlucky.clear();
  const [sure, hopeful] = [new Search(quest, 'sure', budget), new Search(quest, 'hopeful', budget)];
  const findings: Findings = { suspects: [], doubt: undefined };
  const whole = within(() => {
    findDeadEnds(sure, hopeful, start, findings);
    return { vanishing: doubtOfVanishing(sure, start) };
  });
  const [retracing, explaining] = (['sure', 'hopeful'] as const).map(
    (mood) => new Search(quest, mood, new Budget(Infinity)),
  );
  const shown = findings.suspects.map((suspect) =>
    deadEndOf(retracing!, explaining!, start, suspect),
  );
  const unsure = findings.suspects[shown.indexOf(undefined)]?.moves.at(-1) ?? findings.doubt;
  const reason = unsure?.course.beyond?.reason ?? 'a win could be neither found nor ruled out';
  const doubt = unsure
    ? { text: `After you ${moveInWords(quest, unsure)}, ${reason}.`, place: placeOfMove(unsure) }
    : whole
      ? whole.vanishing
      : { text: 'There are too many orders to do things in for all of them to be tried.' };
  return { deadEnds: shown.filter((deadEnd) => deadEnd !== undefined), ...(doubt && { doubt }) };
}
