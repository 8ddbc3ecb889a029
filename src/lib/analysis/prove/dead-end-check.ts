// A suspect becomes a dead end only once the real engine has played its way there.
import { capitalize } from '../../text/phrasebook';
import { causeOf } from './cause';
import { findDeadEnds, type Findings, type Suspect } from './dead-ends';
import { retrace } from './errands';
import { itemFact } from './facts';
import type { Standing } from './moves';
import type { DeadEnd, Proof } from './proof';
import type { Quest } from './quest';
import { replay } from './replaying';
import { Budget, Search, within } from './search';
import { placeOfMove, stepsOf, textOf } from './steps';
import { moveInWords, nameOfFact } from './words';

function deadEndOf(
  sure: Search,
  hopeful: Search,
  start: Standing,
  { moves, after }: Suspect,
): DeadEnd | undefined {
  const { quest } = sure;
  const last = moves.at(-1)!;
  const errands = retrace(sure, start, moves) ?? retrace(hopeful, start, moves);
  const played = errands && replay(quest, errands);
  if (!played || played.failed || played.state.outcome !== 'playing') return undefined;
  const { gamble } = last.course;
  const choice = gamble
    ? `${capitalize(nameOfFact(quest.game, itemFact(gamble.item)))} drops only by chance. If it does not when you ${moveInWords(quest, last)}`
    : `If you ${moveInWords(quest, last)}`;
  const why = after ? causeOf(hopeful, after, true).text : 'There is no end to the floors beyond.';
  return {
    text: `${choice}, the game can no longer be won. ${why}`,
    place: placeOfMove(last),
    steps: stepsOf(quest, errands, played),
    actions: textOf(played),
  };
}

export function checkDeadEnds(
  quest: Quest,
  start: Standing,
  budget: Budget,
): Pick<Proof, 'deadEnds' | 'doubt'> {
  quest.unlucky.clear();
  const [sure, hopeful] = [new Search(quest, 'sure', budget), new Search(quest, 'hopeful', budget)];
  const findings: Findings = { suspects: [], doubt: undefined };
  const isWhole = within(() => (findDeadEnds(sure, hopeful, start, findings), true));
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
    : !isWhole && {
        text: 'There are too many orders to do things in for all of them to be tried.',
      };
  return { deadEnds: shown.filter((deadEnd) => deadEnd !== undefined), ...(doubt && { doubt }) };
}
