import { printAction } from '../../engine/actions';
import { isAt } from '../../grid/directions';
import { unlockings, type Errand } from './errands';
import { whereaboutsOf, type Whereabouts } from './floors';
import type { Move } from './moves';
import type { Step } from './proof';
import type { Quest } from './quest';
import type { Played } from './replaying';
import { errandsInWords, spotOfMove, titleOf } from './words';

export const placeOfMove = (move: Move): Whereabouts =>
  whereaboutsOf(move.from.site, spotOfMove(move)?.object ?? move.from.at);

/** An area may be large, so its place is where the hero came into it. */
function placeOfStep(move: Move, trail: Step['trail']): Whereabouts {
  const [place, object] = [placeOfMove(move), spotOfMove(move)?.object];
  const cells = object?.class === 'area' ? (object.cells ?? []) : [];
  const isInside = (cell: Step['trail'][number]): boolean =>
    cell.level === place.level &&
    cell.floor === place.floor &&
    cells.some((one) => isAt(one, cell));
  return trail.findLast(isInside) ?? place;
}

export function stepsOf(quest: Quest, errands: readonly Errand[], { legs }: Played): Step[] {
  const [texts, after] = [errandsInWords(quest, errands), unlockings(errands)];
  return legs.map((leg, index) => ({
    title: titleOf(quest, errands[index]!.move),
    text: texts[index]!,
    place: placeOfStep(errands[index]!.move, leg.trail),
    ...leg,
    after: after[index]!,
  }));
}

export const textOf = ({ actions }: Played): string => actions.map(printAction).join(' ');
