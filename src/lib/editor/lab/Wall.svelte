<!-- Many seeds of one floor side by side: the pinned ones and a run of others, or those in a bar. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { MEASURES } from '../../analysis/floors/measures';
  import { INKS, type Sketch } from '../../analysis/floors/sketch';
  import { seedsFrom } from '../../analysis/floors/sampling';
  import { waysOfFloor } from '../../model/level-order';
  import { counted } from '../../text/grammar';
  import IconButton from '../ui/IconButton.svelte';
  import { Job } from '../workers/job.svelte';
  import { pool } from '../workers/pool';
  import { useProject } from '../workspace/project-state.svelte';
  import { useLab } from './lab.svelte';
  import { batchesOf, floorsIn } from './samples';
  import Stepper from './Stepper.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const SIZE = 24;
  const LEGEND = ['start', 'stairs', 'monster', 'item', 'trap', 'door', 'vault'] as const;
  /** These are listed only where floors have them. */
  const EXTRAS = [
    ['bridge', 'bridge', 'bridges'],
    ['secret-door', 'secret door', 'secretDoors'],
    ['npc', 'character', 'npcs'],
    ['exit', 'branch', 'branches'],
  ] as const;

  const project = useProject();
  const lab = useLab();
  const { bar } = $derived(lab);
  const { hasUpstairs } = $derived(waysOfFloor(lab.source.levels, lab.source.level, lab.floor));

  /** The highest first. */
  const inBar = $derived(
    bar &&
      (lab.showsA ? lab.measuredOfA : lab.measured)
        .filter((floor) => floor[bar.measure] >= bar.from && floor[bar.measure] <= bar.to)
        .sort((a, b) => b[bar.measure] - a[bar.measure]),
  );
  let page = $derived.by(() => (void bar, 1));
  const pages = $derived(Math.max(1, Math.ceil((inBar?.length ?? 0) / SIZE)));
  const picked = $derived(inBar?.slice((Math.min(page, pages) - 1) * SIZE).slice(0, SIZE));

  // As text, so that the same seeds are not asked for again.
  const listed = $derived.by(() => {
    const run = [...new Set([...lab.pins, ...seedsFrom(lab.firstSeed, SIZE)])];
    return JSON.stringify(
      picked?.map(({ seed }) => seed) ?? run.slice(0, Math.max(SIZE, lab.pins.length)),
    );
  });
  const seeds: number[] = $derived(JSON.parse(listed));
  const job = new Job(
    'sketchFloors',
    () => batchesOf(lab.shownSource, lab.floor, seeds, Math.ceil(SIZE / pool.size)),
    { isUrgent: true, showEveryMs: 60 },
  );

  /** While a slider moves, a seed keeps its old picture until its new one comes. */
  let shown = new Map<number, Sketch>();
  const sketches = $derived.by(() => {
    const fresh = floorsIn<Sketch>(job.answers).map((one) => [one.seed, one] as const);
    const old = job.isBusy ? [...shown].filter(([seed]) => seeds.includes(seed)) : [];
    return (shown = new Map([...old, ...fresh]));
  });
</script>

<section aria-label="Wall of seeds" aria-busy={job.isBusy}>
  <header>
    {#if bar && inBar}
      <strong>
        {counted(inBar.length, 'floor')} · {MEASURES[bar.measure].label}
        {bar.from}{bar.to > bar.from ? `–${bar.to}` : ''}
      </strong>
      <IconButton icon={X} size={14} label="Show all seeds" onclick={() => (lab.bar = undefined)} />
      <span class="grow"></span>
      {#if pages > 1}
        <Stepper
          label="Page"
          value={Math.min(page, pages)}
          min={1}
          max={pages}
          onchange={(to) => (page = to)}
        />
      {/if}
    {:else}
      <ul class="legend grow muted" aria-label="Colors">
        {#each LEGEND as name (name)}<li style:--ink={INKS[name]}>{name}</li>{/each}
        {#if hasUpstairs}<li style:--ink={INKS.upstairs}>stairs up</li>{/if}
        {#each EXTRAS as [ink, name, measure] (ink)}
          {#if lab.measured.some((floor) => floor[measure] > 0)}<li style:--ink={INKS[ink]}>
              {name}
            </li>{/if}
        {/each}
      </ul>
      <Stepper
        label="Seeds"
        value={lab.firstSeed}
        min={0}
        stride={SIZE}
        onchange={(seed) => (lab.firstSeed = seed)}
      />
    {/if}
  </header>
  {#if job.error}<p class="empty error" role="alert">{job.error}</p>{/if}
  <ul class="wall">
    {#each seeds as seed, index (seed)}
      <li>
        <button class="picture" aria-label="Enlarge seed {seed}" onclick={() => lab.go({ seed })}>
          <Thumbnail sketch={sketches.get(seed)} />
        </button>
        <div class="caption">
          <span class="grow clip muted">
            #{seed}
            {#if bar && picked}<strong>{picked[index]?.[bar.measure]}</strong>{/if}
          </span>
          {#if !project.isDataOnly}
            <IconButton
              icon={Play}
              size={12}
              label="Play seed {seed}"
              tabindex={-1}
              disabled={lab.showsA}
              onclick={() => lab.play(seed)}
            />
          {/if}
          <IconButton
            icon={Pin}
            size={12}
            label="Pin seed {seed}"
            tabindex={-1}
            aria-pressed={lab.pins.includes(seed)}
            onclick={() => lab.togglePin(seed)}
          />
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: size;
  }

  header,
  .caption,
  .legend {
    display: flex;
    align-items: center;
  }

  header {
    gap: 6px;
    min-height: 36px;
    padding: 0 4px 0 12px;
  }

  .legend {
    flex-wrap: wrap;
    column-gap: 10px;
    font-size: 11px;
  }

  .legend li::before {
    content: '';
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 4px;
    outline: 1px solid var(--stage);
    background: var(--ink);
  }

  .wall {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(88px, 25%);
    grid-template-columns: repeat(6, minmax(0, 1fr));
    column-gap: 6px;
    padding: 0 12px;
    overflow: auto;
  }

  .wall > li {
    display: flex;
    flex-direction: column;
  }

  .picture {
    position: relative;
    flex: 1;
    outline-offset: 0;
  }

  .caption {
    font-size: 11px;
  }

  .caption strong {
    color: var(--text);
  }

  .caption :global(button) {
    width: 24px;
    height: 24px;
  }

  li:not(:hover) .caption :global(button:not([aria-pressed='true'])) {
    opacity: 0.35;
  }

  @container (aspect-ratio < 0.8) {
    .wall {
      grid-auto-rows: minmax(88px, 12.5%);
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @container (width < 480px) {
    .wall {
      grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
      grid-auto-rows: 92px;
    }
  }
</style>
