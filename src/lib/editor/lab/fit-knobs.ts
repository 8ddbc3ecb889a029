// Fits knobs to goals: within their sliders first, and then ever further into their fields' ranges.
import {
  fitFloors,
  type Fitted,
  type FloorStatistics,
  type Goal,
} from '../../analysis/tune/floors';
import type { Axis } from '../../analysis/tune/search';
import { clamp } from '../../model/decimal';
import type { Knob } from './knobs';

type Range = Pick<Knob, 'field' | 'reach' | 'step' | 'value'>;

/** Each try at a field's far end is slow, or makes no floor at all, so the range widens by steps. */
const WIDENING = 2;

function firstAxis({ field, reach, step, value }: Range): Axis {
  const high = Math.max(reach, value ?? 0);
  return { low: field.min, high, step, start: value ?? (field.min + high) / 2 };
}

/** How far the median floor is from the goals, as a share of each. */
const shortfall = ({ goals }: Fitted): number =>
  goals.reduce((sum, { goal: { min = -Infinity, max = Infinity }, median }) => {
    const nearest = clamp(median, min, max);
    return sum + Math.abs(nearest - median) / Math.max(1, nearest);
  }, 0);

export async function fitKnobs(
  knobs: readonly Range[],
  goals: readonly Goal[],
  statistics: FloorStatistics,
): Promise<Fitted | undefined> {
  let axes = knobs.map(firstAxis);
  let best = await fitFloors(axes, goals, statistics);
  while (best && !best.isMet) {
    const { values } = best;
    // Only a knob that was pushed into the upper half of its range can gain from more.
    const wider = axes.map((axis, i): Axis => {
      const isPushed = values[i]! > axis.high / WIDENING;
      const high = isPushed ? Math.min(knobs[i]!.field.max, axis.high * WIDENING) : axis.high;
      return { ...axis, high, start: values[i]! };
    });
    if (wider.every(({ high }, i) => high === axes[i]!.high)) break;
    axes = wider;
    const further = await fitFloors(axes, goals, statistics);
    if (!further || shortfall(further) >= shortfall(best)) break;
    best = further;
  }
  return best;
}
