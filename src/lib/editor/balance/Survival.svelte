<script lang="ts">
  import { survivalOf } from '../../analysis/simulate/rates';
  import type { Totals } from '../../analysis/simulate/totals';
  import { percent } from '../../analysis/statistics';
  import Chart, { type Plot } from '../charts/Chart.svelte';

  const { totals }: { totals: Totals } = $props();

  const MOST_TICKS = 15;
  const LEAST_SLOTS = 6;

  const bars = $derived(
    survivalOf(totals).map(({ depth, reached, died }) => ({
      depth,
      reached,
      lived: reached - died,
    })),
  );
  type Bar = (typeof bars)[number];
  const told = ({ depth, reached, lived }: Bar) =>
    `Depth ${depth}: ${percent(reached)} get there, ${percent(reached - lived)} die there`;

  const options = (plot: Plot) => ({
    marginTop: 10,
    marginBottom: 22,
    x: {
      label: null,
      type: 'band' as const,
      paddingOuter: Math.max(0.1, (LEAST_SLOTS - bars.length) / 2),
      ticks: bars
        .map(({ depth }) => depth)
        .filter((depth) => (depth - 1) % Math.ceil(bars.length / MOST_TICKS) === 0),
    },
    y: { label: null, domain: [0, 1], ticks: 4, grid: true, tickFormat: percent },
    marks: [
      plot.barY(bars, { x: 'depth', y: 'lived', fill: 'var(--accent-fill)' }),
      plot.barY(
        bars.filter((bar) => bar.lived < bar.reached),
        {
          x: 'depth',
          y1: 'lived',
          y2: 'reached',
          stroke: 'var(--error)',
          fill: 'var(--error)',
          fillOpacity: 0.12,
          inset: 0.5,
        },
      ),
      plot.tip(bars, plot.pointerX({ x: 'depth', y: 'reached', title: told })),
    ],
  });
</script>

<Chart label={bars.map(told).join('. ') || 'No run has been won or lost'} {options} />
