<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Play from '@lucide/svelte/icons/play';
  import type { Finding } from '../../analysis/solver/proof';
  import { difficultiesOf } from '../../model/resolve';
  import { useProject } from '../workspace/project-state.svelte';
  import FloorPicture from './FloorPicture.svelte';
  import { useProof } from './live-proof.svelte';
  import QuestGraph from './QuestGraph.svelte';
  import { drawRing } from './trails';
  import { verdictOf } from './verdict';
  import Walkthrough from './Walkthrough.svelte';

  const project = useProject();
  const live = useProof();
  const { proof } = $derived(live);
  const { tone, title, cause } = $derived(verdictOf(live));
  const place = $derived(cause?.place);
  let picked = $state(0);

  function setSeed({ valueAsNumber: seed }: HTMLInputElement): void {
    if (Number.isSafeInteger(seed) && seed >= 0) live.seed = seed;
  }
</script>

{#snippet finding({ text, place }: Finding)}
  <div class="row">
    <p>{text}</p>
    {#if place}
      <button class="button" onclick={() => live.show(place)}>
        <MapPin size={14} /> Show the place
      </button>
    {/if}
  </div>
{/snippet}

{#snippet watch(actions: string)}
  <button class="button" disabled={live.isStale} onclick={() => live.watch(actions)}>
    <Play size={14} /> Watch it
  </button>
{/snippet}

<header class="bar">
  <h2>Proof</h2>
  <span class="muted grow clip">
    For a hero who survives its fights. Generated floors are proved for one seed.
  </span>
  <select
    aria-label="Difficulty"
    bind:value={() => live.difficulty, (name) => (live.wantedDifficulty = name)}
  >
    {#each difficultiesOf(project.checked.bundle) as name (name)}<option>{name}</option>{/each}
  </select>
  <label>
    Seed <input
      type="number"
      min="0"
      value={live.seed}
      oninput={(event) => setSeed(event.currentTarget)}
    />
  </label>
</header>

<div class="page" aria-busy={live.isStale}>
  <section aria-label="Verdict">
    <div class="row">
      <h3 class="grow" style:color="var(--{tone})">{title}</h3>
      {#if proof?.verdict === 'winnable' && proof.deadEnds.length === 0}{@render watch(
          proof.actions,
        )}{/if}
    </div>
    {#if cause}
      {@render finding(cause)}
      {#if place?.x !== undefined && proof?.steps.length === 0}
        <FloorPicture
          floor={place}
          label="Where that is"
          marks={(context, camera) => drawRing(context, camera, place)}
        />
      {/if}
    {:else if proof && live.isStale}
      <p class="muted">Looking for dead ends…</p>
    {:else if proof?.deadEnds.length === 0}
      <p class="muted">
        The game was played to a win this way, and no choice can lose it for good.
      </p>
    {:else if proof}
      <p class="muted">
        The game was played to a win, but a player can also lose it for good without dying.
      </p>
    {/if}
    {#if proof?.steps.length && proof.deadEnds.length === 0}<Walkthrough
        steps={proof.steps}
        actions={proof.actions}
        bind:picked
      />{/if}
  </section>
  {#each proof?.deadEnds ?? [] as deadEnd, index (index)}
    <section aria-label="Dead end {index + 1}">
      <div class="row">
        <h3 class="heading grow">Dead end</h3>
        {@render watch(deadEnd.actions)}
      </div>
      <p>{deadEnd.text}</p>
      <Walkthrough steps={deadEnd.steps} actions={deadEnd.actions} />
    </section>
  {/each}
  {#if proof?.steps.length && proof.deadEnds.length > 0}
    <section aria-label="The way to win">
      <div class="row">
        <h3 class="heading grow">The way to win</h3>
        {@render watch(proof.actions)}
      </div>
      <Walkthrough steps={proof.steps} actions={proof.actions} bind:picked />
    </section>
  {/if}
  {#if proof?.steps.some(({ after }) => after.length > 0)}
    <section aria-label="What unlocks what">
      <h3 class="heading">What unlocks what</h3>
      <QuestGraph steps={proof.steps} onpick={(index) => (picked = index)} />
    </section>
  {/if}
  {#if proof?.unreachable.length}
    <section aria-label="Out of reach">
      <h3 class="heading">Out of reach</h3>
      <ul>
        {#each proof.unreachable as leftover, index (index)}<li>
            {@render finding(leftover)}
          </li>{/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  h2 {
    font-size: 14px;
  }

  input {
    width: 72px;
  }

  label {
    white-space: nowrap;
  }

  .page {
    flex: 1;
    overflow: auto;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--line);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  .row .button {
    flex: none;
  }

  ul {
    display: grid;
    gap: 4px;
  }

  h3:not(.heading) {
    font: 600 20px var(--display);
  }
</style>
