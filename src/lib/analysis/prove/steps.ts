import { printAction } from '../../engine/actions';
import { unlockings, type Errand } from './errands';
import { whereaboutsOf, type Whereabouts } from './floors';
import type { Move } from './moves';
import type { Step } from './proof';
import type { Quest } from './quest';
import type { Played } from './replaying';
import { errandsInWords, spotOfMove, titleOf } from './words';

export const placeOfMove = (move: Move): Whereabouts =>
  whereaboutsOf(move.from.site, spotOfMove(move)?.object ?? move.from.at);

export function stepsOf(quest: Quest, errands: readonly Errand[], { legs }: Played): Step[] {
  const [texts, after] = [errandsInWords(quest, errands), unlockings(errands)];
  return legs.map((leg, index) => ({
    title: titleOf(quest, errands[index]!.move),
    text: texts[index]!,
    place: placeOfMove(errands[index]!.move),
    ...leg,
    after: after[index]!,
  }));
}

export const textOf = ({ actions }: Played): string => actions.map(printAction).join(' ');
