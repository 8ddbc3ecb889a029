<script lang="ts">
  import { healthColor } from '../board/marks';
  import { getEdition } from '../edition';

  const { hp, max }: { hp: number; max: number } = $props();

  const { say } = getEdition();
</script>

<span class="health">
  <span class="hint">{say('hp')}</span>
  <strong>{hp} / {max}</strong>
  <span class="track">
    <span style:width="{(100 * hp) / max}%" style:background={healthColor(hp / max)}></span>
  </span>
</span>

<style>
  .health {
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
    background: var(--line);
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
