import { isAt } from '../../grid/directions';
import { printAction } from '../../play/actions';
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

/** The hero is never seen on a way out, so its cell is put in where the trail leaves its floor. */
function trailThrough(place: Whereabouts, trail: Step['trail']): Step['trail'] {
  const isThere = ({ level, floor }: Whereabouts): boolean =>
    level === place.level && floor === place.floor;
  const { x, y } = place;
  if (x === undefined || y === undefined || isThere(trail.at(-1)!)) return trail;
  return trail.toSpliced(trail.findLastIndex(isThere) + 1, 0, { ...place, x, y });
}

/** Waiting turn after turn is told as one step. */
export function stepsOf(quest: Quest, errands: readonly Errand[], { legs }: Played): Step[] {
  const [texts, after] = [errandsInWords(quest, errands), unlockings(errands)];
  const steps: Step[] = [];
  const stepOfErrand: number[] = [];
  let turns = 0;
  for (const [index, leg] of legs.entries()) {
    const { move } = errands[index]!;
    const goesOn = move.deed?.verb === 'linger' && move.deed === errands[index - 1]?.move.deed;
    turns = goesOn ? turns + 1 : 1;
    const earlier = goesOn ? steps.pop() : undefined;
    const needed = [...(earlier?.after ?? []), ...after[index]!.map((one) => stepOfErrand[one]!)];
    const place = placeOfStep(move, leg.trail);
    stepOfErrand.push(steps.length);
    steps.push({
      title: titleOf(quest, move),
      text: goesOn ? texts[index]!.replace(/^Wait/, `Wait ${turns} turns`) : texts[index]!,
      place,
      actions: leg.actions,
      trail: earlier?.trail ?? (move.way ? trailThrough(place, leg.trail) : leg.trail),
      after: [...new Set(needed)].filter((one) => one < steps.length),
    });
  }
  return steps;
}

export const textOf = ({ actions }: Played): string => actions.map(printAction).join(' ');
