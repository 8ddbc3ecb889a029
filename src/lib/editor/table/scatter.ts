// Draws a plot. It is loaded on demand, since the library is large.
import * as Plot from '@observablehq/plot';
import { formatPercent } from '../../model/decimal';
import { isAmount } from '../../model/fields';
import type { Column } from '../../project/table/columns';
import { PLAIN_TICKS } from '../charts/ticks';

export interface Dot {
  id: string;
  x: number | string | undefined;
  y: number | string | undefined;
}

interface Scatter {
  dots: Dot[];
  x: Column;
  y: Column;
  width: number;
  height: number;
  describe(dot: Dot): string;
  open(dot: Dot): void;
}

/** With more dots than this, no name would be clearly any one's. */
const MOST_NAMED = 200;
const LETTER = 7;
const LINE = 14;

const scaleOf = ({ label, field }: Column): Plot.ScaleOptions => ({
  label: field.type === 'dice' ? `${label} (mean)` : label,
  type: isAmount(field) ? 'linear' : 'point',
  tickFormat: field.type === 'chance' ? formatPercent : isAmount(field) ? PLAIN_TICKS : undefined,
  grid: true,
  inset: 14,
});

/** Leaves out each name that would overlap an earlier one. */
const withoutOverlaps =
  (dots: Dot[]): Plot.RenderFunction =>
  (indexes, scales, values, dimensions, context, next) => {
    const { x = [], y = [] } = values as { x?: number[]; y?: number[] };
    const overlap = (a: number, b: number): boolean =>
      Math.abs(y[a]! - y[b]!) < LINE &&
      Math.abs(x[a]! - x[b]!) < ((dots[a]!.id.length + dots[b]!.id.length) * LETTER) / 2;
    const kept: number[] = [];
    for (const index of indexes) if (!kept.some((other) => overlap(index, other))) kept.push(index);
    return next!(kept, scales, values, dimensions, context);
  };

export function drawScatter({ dots, x, y, width, height, describe, open }: Scatter): Element {
  const at = { x: 'x', y: 'y' };
  const names = dots.length <= MOST_NAMED ? dots : [];
  const plot = Plot.plot({
    width,
    height,
    margin: 40,
    marginLeft: isAmount(y.field) ? 50 : 120,
    style: { fontSize: '12px', fontFamily: 'inherit' },
    x: scaleOf(x),
    y: scaleOf(y),
    marks: [
      Plot.dot(dots, { ...at, r: 4.5, fill: 'var(--accent)', fillOpacity: 0.75 }),
      Plot.text(names, {
        ...at,
        text: 'id',
        dy: -12,
        fill: 'var(--muted)',
        render: withoutOverlaps(names),
      }),
      Plot.tip(
        dots,
        Plot.pointer({ ...at, title: describe, maxRadius: 16, fill: 'var(--raised)' }),
      ),
    ],
  });
  plot.addEventListener('input', () => (plot.style.cursor = plot.value ? 'pointer' : ''));
  // Before the plot takes the press for pinning its tip.
  plot.addEventListener('pointerdown', () => plot.value && open(plot.value as Dot), true);
  plot.ariaHidden = 'true';
  return plot;
}
