<!-- One value that tuning may turn, and how far. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import {
    matchesIn,
    suggestRange,
    type TuningRange,
    type Turning,
  } from '../../analysis/tune/ranges';
  import type { Content } from '../../engine';
  import { exactProduct } from '../../model/decimal';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    tuningRange: TuningRange;
    content: Content;
    /** With nothing, it is removed. */
    onchange: (tuningRange: TuningRange | undefined) => void;
  }

  const { tuningRange, content, onchange }: Props = $props();
  const { path, by } = $derived(tuningRange);

  const TURNINGS: Record<Turning, string> = { value: 'set to', times: 'times', plus: 'plus' };
  const ENDS = { low: 'from', high: 'to' } as const;

  const isPercent = $derived(
    by !== 'times' && matchesIn(content, path)[0]?.field.type === 'chance',
  );

  function setEnd(end: keyof typeof ENDS, { valueAsNumber: typed }: HTMLInputElement): void {
    if (Number.isFinite(typed))
      onchange({ ...tuningRange, [end]: exactProduct(typed, isPercent ? 0.01 : 1) });
  }
</script>

<li>
  <code class="clip grow" title={path}>{path}</code>
  <select
    aria-label="How {path} is turned"
    bind:value={() => by, (turning) => onchange(suggestRange(content, path, turning))}
  >
    {#each Object.entries(TURNINGS) as [value, label] (value)}<option {value}>
        {label}
      </option>{/each}
  </select>
  {#each ['low', 'high'] as const as end (end)}
    {#if end === 'high'}–{/if}
    <input
      type="number"
      step="any"
      aria-label="{path} {ENDS[end]}"
      value={exactProduct(tuningRange[end], isPercent ? 100 : 1)}
      onchange={({ currentTarget }) => setEnd(end, currentTarget)}
    />
  {/each}
  <span class="unit">{isPercent ? '%' : ''}</span>
  <IconButton icon={X} size={14} label="Leave {path} alone" onclick={() => onchange(undefined)} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-bottom: 4px;
  }

  input {
    width: 64px;
  }

  .unit {
    width: 12px;
  }
</style>
