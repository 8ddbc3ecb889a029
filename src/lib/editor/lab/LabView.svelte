<!-- The generator lab: sliders on the left, and what a thousand floors make of them on the right. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { conflictsOnFloor } from '../../generate/conflicts';
  import { gathered, suppliesIn } from '../../analysis/floors/sampling';
  import { difficultiesOf } from '../../model/resolve';
  import { useBalance } from '../balance/live-balance.svelte';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { usePlay } from '../play/play-test.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { Place } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Comparison from './Comparison.svelte';
  import Depths from './Depths.svelte';
  import DepthStrip from './DepthStrip.svelte';
  import Enlarged from './Enlarged.svelte';
  import Fit from './Fit.svelte';
  import Histograms from './Histograms.svelte';
  import { Lab, provideLab } from './lab.svelte';
  import { LAB_VIEWS, type LabPlace, type LabView } from './place';
  import { conflictIn } from './samples';
  import Scatter from './Scatter.svelte';
  import Sliders from './Sliders.svelte';
  import Stepper from './Stepper.svelte';
  import Sweep from './Sweep.svelte';
  import Wall from './Wall.svelte';

  const { place }: { place: LabPlace } = $props();
  const project = useProject();
  const panes = usePanes();
  const lab = provideLab(new Lab(project, usePane(), usePlay(), () => place));
  const { id } = lab;
  useBalance().yieldTo(() => lab.statistics.isBusy);

  const { view, seed } = $derived(lab.place);
  const form: Place = $derived({ type: 'definition', kind: 'generators', id });
  const difficulties = $derived(difficultiesOf(project.checked.bundle));
  const conflict = $derived(
    conflictsOnFloor(lab.shownSource.generator, lab.floor, suppliesIn(lab.shownSource))[0] ??
      (lab.statistics.isStale ? undefined : conflictIn(lab.statistics.answers)),
  );
  const unmet = $derived(
    conflict || lab.showsA || seed !== undefined
      ? []
      : gathered(lab.statistics.answers.flatMap((answer) => answer?.unmet ?? [])),
  );
</script>

<header class="bar">
  <IconButton icon={ArrowLeft} label="All settings of {id}" onclick={() => panes.open(form)} />
  <h2 class="clip">{id} <span class="muted">lab</span></h2>
  <nav class="grow" aria-label="Views of the lab">
    {#each Object.entries(LAB_VIEWS) as [LabView, string][] as [name, title] (name)}
      <a
        class="button quiet"
        href={panes.urlOf({ ...lab.place, view: name, seed: undefined })}
        aria-current={name === view ? 'page' : undefined}
      >
        {title}
      </a>
    {/each}
  </nav>
  {#if difficulties.length > 1}
    <select aria-label="Difficulty" bind:value={lab.difficulty}>
      {#each difficulties as name (name)}<option>{name}</option>{/each}
    </select>
  {/if}
  <Stepper
    label="Floor"
    value={lab.floor}
    min={1}
    max={999_999}
    onchange={(floor) => lab.go({ floor }, { replace: true })}
  />
</header>

<div class="container">
  <div class="columns">
    <section class="settings" aria-label="Settings">
      <Sliders />
      <Comparison />
    </section>
    <div class="middle">
      {#if conflict}
        <p class="conflict" role="alert">
          {conflict.message}
          <button class="button" onclick={() => panes.open(form, { path: conflict.path })}>
            Show {conflict.path.join('.')}
          </button>
        </p>
      {/if}
      {#each unmet as one (one.path.join())}
        <p class="conflict unmet" role="note">
          <span class="grow">
            <b>{one.path.join('.')}</b> is not met on {Math.ceil(
              (100 * one.floors) / lab.measured.length,
            )}% of floors. {one.message}
          </span>
          <button class="button" onclick={() => lab.go({ seed: one.seed })}>
            Show seed {one.seed}
          </button>
        </p>
      {/each}
      {#if seed !== undefined}
        <Enlarged {seed} />
      {:else}
        {const View = $derived(
          { seeds: Wall, plot: Scatter, depths: Depths, sweep: Sweep, fit: Fit }[view],
        )}
        <View />
      {/if}
      {#if seed !== undefined || view === 'seeds'}
        <DepthStrip seed={seed ?? lab.pins.at(-1) ?? lab.firstSeed} />
      {/if}
    </div>
    {#if seed === undefined && (view === 'seeds' || view === 'plot')}<Histograms />{/if}
  </div>
</div>

<style>
  header {
    flex-wrap: wrap;
    padding-left: 6px;
  }

  h2 {
    margin-right: 12px;
    font-size: 14px;
  }

  h2 span {
    font-weight: 400;
  }

  nav {
    display: flex;
    min-width: fit-content;
  }

  nav a[aria-current] {
    background: var(--selected);
    color: var(--text);
  }

  .container {
    flex: 1;
    min-height: 0;
    overflow: auto;
    container: lab / inline-size;
  }

  .columns {
    display: flex;
    height: 100%;
  }

  .settings {
    flex: 0 0 232px;
    overflow: auto;
    border-right: 1px solid var(--line);
  }

  .middle {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .conflict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--error);
    color: var(--error);
  }

  .unmet {
    flex-wrap: nowrap;
    border-color: var(--line);
    color: var(--warning);
    font-size: 12px;
  }

  @container lab (width < 820px) {
    .columns {
      flex-wrap: wrap;
    }

    .settings,
    .middle {
      height: 100%;
    }
  }
</style>
