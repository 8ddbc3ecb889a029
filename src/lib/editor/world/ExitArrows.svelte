<!-- The exits and, dashed, the warps, beside a column of levels. Each level's text says the same. -->
<script lang="ts">
  import type { Arc } from './connections';

  /** A level is `height` pixels tall, and the next begins `pitch` pixels below its top. */
  const { arcs, height, pitch }: { arcs: Arc[]; height: number; pitch: number } = $props();

  const LANE = 12;
  const BEND = 8;
  const reachOf = (lane: number) => 24 + lane * LANE;

  function pathOf({ from, to, lane }: Arc): string {
    // Ends lie on the side of a level that faces the other, and outer lanes nearer its middle.
    const inset = Math.max(4, height / 2 - 16 - lane * LANE);
    const way = to < from ? -1 : 1;
    const start = from * pitch + height / 2 + (from === to ? -inset : way * inset);
    const end = to * pitch + height / 2 + (from === to ? inset : -way * inset);
    const turn = way * BEND;
    const line = `M0 ${start}H${reachOf(lane) - BEND}q${BEND} 0 ${BEND} ${turn}V${end - turn}q0 ${turn} ${-BEND} ${turn}H2`;
    return `${line}m6 -5l-6 5l6 5`;
  }
</script>

<svg aria-hidden="true" width={reachOf(Math.max(...arcs.map(({ lane }) => lane))) + 2}>
  {#each arcs as arc (`${arc.from} ${arc.to}`)}<path
      d={pathOf(arc)}
      stroke-dasharray={arc.isWarp ? '4 3' : undefined}
    />{/each}
</svg>

<style>
  svg {
    height: 1px;
    overflow: visible;
    fill: none;
    stroke: var(--link);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
