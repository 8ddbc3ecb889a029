<!-- An Observable Plot that fills its box. The library is loaded when the first one is shown. -->
<script lang="ts" module>
  import type * as Library from '@observablehq/plot';

  export type Plot = typeof Library;
</script>

<script lang="ts" generics="Datum">
  interface Props {
    label: string;
    options: (plot: Plot) => Library.PlotOptions;
    /** Called with what a pointer mark points at, on a click. */
    onpick?: (datum: Datum) => void;
  }

  const { label, options, onpick }: Props = $props();
  let [width, height] = $state([0, 0]);
  let plot = $state.raw<Plot>();
  void import('@observablehq/plot').then((library) => (plot = library));

  function draw(box: HTMLElement) {
    if (!plot || width === 0 || height === 0) return;
    const chart = plot.plot({ width, height, ...options(plot) });
    function pick(press: Event) {
      // A chart that was redrawn under a still pointer points at nothing until the pointer moves.
      const { clientX, clientY } = press as PointerEvent;
      chart.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
      // Plot settles on what is pointed at in the next frame.
      requestAnimationFrame(() => chart.value && onpick?.(chart.value));
    }
    // Plot itself takes the press, to hold its tip still.
    chart.addEventListener('pointerdown', pick, { capture: true });
    box.append(chart);
    return () => chart.remove();
  }
</script>

<div
  class="chart"
  role="img"
  aria-label={label}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div aria-hidden="true" {@attach draw}></div>
</div>

<style>
  .chart {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .chart > div {
    position: absolute;
  }

  .chart :global(svg) {
    --plot-background: var(--raised);
    max-width: none;
    font: 11px var(--font);
  }
</style>
