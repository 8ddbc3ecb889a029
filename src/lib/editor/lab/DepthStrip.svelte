<!-- One seed at every depth. -->
<script lang="ts">
  import { seedsFrom } from '../../analysis/floors/sampling';
  import { isOnFloor } from '../../generate/depth';
  import { Job } from '../workers/job.svelte';
  import { useLab } from './lab.svelte';
  import { PATIENT } from './samples';
  import Thumbnail from './Thumbnail.svelte';

  const { seed }: { seed: number } = $props();
  const lab = useLab();

  const floors = $derived(seedsFrom(1, lab.depthCount));
  const job = new Job(
    'sketchFloors',
    () => floors.map((floor) => ({ source: lab.shownSource, floor, seeds: [seed] })),
    { ...PATIENT, showEveryMs: Infinity },
  );
  const stageOn = (floor: number) =>
    lab.shownSource.generator.stages.findLast((stage) => isOnFloor(stage, floor))?.id;
</script>

<section aria-label="One seed at every depth" aria-busy={job.isBusy}>
  {#if job.error}<p class="error" role="alert">{job.error}</p>{/if}
  <h3 class="heading">Seed {seed} at every depth</h3>
  <ol>
    {#each floors as floor (floor)}
      {const answer = $derived(job.answers[floor - 1])}
      <li>
        <button
          aria-label="Floor {floor}"
          aria-current={floor === lab.floor}
          title={answer?.conflict?.message}
          onclick={() => lab.go({ floor }, { replace: true })}
        >
          <span class="picture"><Thumbnail sketch={answer?.floors[0]} /></span>
          <span class={['clip', answer?.conflict ? 'error' : 'muted']}>
            {floor}
            {answer?.conflict ? 'fails' : stageOn(floor)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 6px 12px 2px;
    border-top: 1px solid var(--line);
  }

  ol {
    display: grid;
    grid-auto-columns: minmax(64px, 110px);
    grid-auto-flow: column;
    gap: 2px;
    margin: 4px -2px 0;
    overflow: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: 2px;
    border-radius: var(--radius);
    font-size: 11px;
  }

  [aria-current='true'] {
    background: var(--selected);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .picture {
    position: relative;
    aspect-ratio: 3 / 2;
  }
</style>
