<!-- Whole numbers counted into bars that can be picked, over the outline of others to compare with. -->
<script lang="ts">
  import { binsBetween, tally, type Bin } from '../../analysis/statistics';
  import { counted } from '../../text/grammar';

  interface Props {
    label: string;
    /** What one value is of, such as a floor. */
    noun: string;
    /** At least one. */
    values: readonly number[];
    compared?: readonly number[];
    picked?: Bin;
    onpick: (bin: Bin) => void;
  }

  const { label, noun, values, compared = [], picked, onpick }: Props = $props();

  const MOST_BARS = 20;

  const all = $derived([...values, ...compared]);
  const bins = $derived(binsBetween(Math.min(...all), Math.max(...all), MOST_BARS));
  const [counts, others] = $derived([tally(values, bins), tally(compared, bins)]);
  const shareOf = (count: number, of: readonly number[]) => count / (of.length || 1);
  const tallest = $derived(
    Math.max(shareOf(Math.max(...counts), values), shareOf(Math.max(...others), compared)),
  );
  const heightOf = (count: number, of: readonly number[]) =>
    count ? `max(2px, ${(100 * shareOf(count, of)) / tallest}%)` : '0';
  const isPicked = ({ from, to }: Bin) => !!picked && from <= picked.to && to >= picked.from;
  const entrance = $derived(counts.findIndex(Boolean));

  /** The bars are one stop for Tab, and the arrows go between them. */
  function onkeydown({ key, currentTarget }: KeyboardEvent) {
    const bar = currentTarget as HTMLElement;
    const bars = [...bar.parentElement!.querySelectorAll<HTMLElement>('button:enabled')];
    const at = bars.indexOf(bar);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bars.length - 1 }[key];
    if (to !== undefined) bars[to]?.focus();
  }
</script>

<div class="bars" role="toolbar" aria-label={label}>
  {#each bins as bin, index (index)}
    {const range = $derived(bin.from === bin.to ? bin.from : `${bin.from} to ${bin.to}`)}
    {const name = $derived(`${range}: ${counted(counts[index]!, noun)}`)}
    <button
      aria-label={name}
      title={name}
      aria-pressed={isPicked(bin)}
      disabled={counts[index] === 0}
      tabindex={index === entrance ? 0 : -1}
      onclick={() => onpick(bin)}
      {onkeydown}
    >
      <span class="bar-fill" style:height={heightOf(counts[index]!, values)}></span>
      {#if others[index]}
        <span class="outline" style:height={heightOf(others[index], compared)}></span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .bars {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 1px;
    min-height: 30px;
    border-bottom: 1px solid var(--line-strong);
  }

  button {
    position: relative;
    flex: 1;
    max-width: 50%;
    opacity: 1;
  }

  button:hover:enabled {
    background: var(--hover);
  }

  span {
    position: absolute;
    inset: auto 0 0;
    border-radius: 2px 2px 0 0;
  }

  .bar-fill {
    background: var(--accent-fill);
  }

  [aria-pressed='true'] .bar-fill {
    background: var(--text);
  }

  .outline {
    border-top: 2px solid var(--link);
    background: color-mix(in srgb, var(--link) 25%, transparent);
  }
</style>
