<!-- A number, with a bar if it has a most. With no color of its own, the bar reddens as it empties. -->
<script lang="ts">
  import { healthColor } from '../board/marks';
  import type { Gauge } from '../cards';

  const { label, value, min = 0, max, color }: Gauge = $props();

  const share = $derived((value - min) / Math.max(1, (max ?? min) - min));
</script>

<span class="meter">
  <span class="hint">{label}</span>
  <strong>{max === undefined ? value : `${value} / ${max}`}</strong>
  {#if max !== undefined}
    <span class="track">
      <span style:width="{100 * share}%" style:background-color={color ?? healthColor(share)}
      ></span>
    </span>
  {/if}
</span>

<style>
  .meter {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 0.1em 0.6em;
    font-variant-numeric: tabular-nums;
  }
  .track {
    grid-column: 1 / -1;
    height: 0.5em;
    overflow: hidden;
    border-radius: 0.25em;
    background: #80789a4d;
  }
  .track span {
    display: block;
    height: 100%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .track span {
      transition: width 0.2s;
    }
  }
</style>
