<script lang="ts">
  import { TURNS_A_SAMPLE } from '../../analysis/simulate/run';
  import type { Totals } from '../../analysis/simulate/totals';
  import { roughly } from '../../analysis/statistics';
  import { counted } from '../../text/grammar';
  import Chart, { type Plot } from '../charts/Chart.svelte';
  import { PLAIN_TICKS } from '../charts/ticks';

  const { totals }: { totals: Totals } = $props();

  /** The mean of the last few runs would say more of them than of the game. */
  const LEAST_SHARE = 0.1;

  const points = $derived(
    totals.going.flatMap((going, index) =>
      going < LEAST_SHARE * totals.runs
        ? []
        : { turn: index * TURNS_A_SAMPLE, hp: totals.health[index]! / going, going },
    ),
  );
  const told = ({ turn, hp, going }: (typeof points)[number]) =>
    `Turn ${turn}: ${roughly(hp)} HP in ${counted(going, 'run')}`;

  const options = (plot: Plot) => ({
    marginTop: 10,
    marginBottom: 32,
    x: { label: 'Turn', labelArrow: false, ticks: 6, tickFormat: PLAIN_TICKS },
    y: { label: null, zero: true, ticks: 4, grid: true },
    marks: [
      plot.areaY(points, { x: 'turn', y: 'hp', fill: 'var(--accent)', fillOpacity: 0.15 }),
      plot.lineY(points, { x: 'turn', y: 'hp', stroke: 'var(--accent)' }),
      plot.tip(points, plot.pointerX({ x: 'turn', y: 'hp', title: told })),
    ],
  });
</script>

<Chart
  label={points.length > 0 ? `${told(points[0]!)}. ${told(points.at(-1)!)}` : 'No runs yet'}
  {options}
/>
