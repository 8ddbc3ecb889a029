<!-- What tuning aims at: a win rate, or the shares of heroes who survive some depths. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { measure } from '../../analysis/tune/targets';
  import { clamp } from '../../model/decimal';
  import IconButton from '../ui/IconButton.svelte';
  import { useBalance } from './live-balance.svelte';

  const live = useBalance();
  const { target, curve } = live.tuning;

  const shareOf = (typed: number) => clamp(typed, 0, 100) / 100;

  /** It starts at what the game does now. */
  function pointAt(depth: number) {
    const { measured } = measure({ depth, share: 0 }, live.series.totals);
    return { depth, share: shareOf(Math.round(100 * measured)) };
  }

  function setAim(aim: string): void {
    const deepest = Math.max(1, live.series.totals.reached.length);
    const depths = new Set([1, 2, 3].map((third) => Math.ceil((third * deepest) / 3)));
    curve.value = aim === 'curve' ? [...depths].map(pointAt) : [];
  }

  function change(index: number, key: 'depth' | 'share', typed: number | null): void {
    if (typed === null) return;
    const value = key === 'depth' ? Math.max(1, Math.round(typed)) : shareOf(typed);
    curve.value = curve.value.map((point, at) =>
      at === index ? { ...point, [key]: value } : point,
    );
  }

  function addPoint(): void {
    curve.value = [...curve.value, pointAt(Math.max(...curve.value.map(({ depth }) => depth)) + 1)];
  }
</script>

<div>
  <select
    aria-label="What to aim at"
    bind:value={() => (curve.value.length > 0 ? 'curve' : 'winRate'), setAim}
  >
    <option value="winRate">A win rate</option>
    <option value="curve">Survival by depth</option>
  </select>
  {#if curve.value.length === 0}
    <span>
      of
      <input
        type="number"
        aria-label="Target"
        min="0"
        max="100"
        bind:value={
          () => Math.round(100 * target.value),
          (typed: number | null) => typed !== null && (target.value = shareOf(typed))
        }
      />
      %
    </span>
  {/if}
  <span>on {live.choices.difficulty}</span>
</div>
{#each curve.value as { depth, share }, index (index)}
  <div>
    <input
      type="number"
      aria-label="Share who survive, at point {index + 1}"
      min="0"
      max="100"
      bind:value={() => Math.round(100 * share), (typed) => change(index, 'share', typed)}
    />
    % survive depth
    <input
      type="number"
      aria-label="Depth of point {index + 1}"
      min="1"
      bind:value={() => depth, (typed) => change(index, 'depth', typed)}
    />
    <IconButton
      icon={X}
      size={14}
      label="Remove point {index + 1}"
      onclick={() => (curve.value = curve.value.toSpliced(index, 1))}
    />
    {#if index === curve.value.length - 1}
      <button class="button quiet" onclick={addPoint}><Plus size={14} /> Add a depth</button>
    {/if}
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    margin-bottom: 6px;
  }

  input {
    width: 58px;
  }
</style>
