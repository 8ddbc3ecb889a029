<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Play from '@lucide/svelte/icons/play';
  import type { Finding, Playthrough } from '../../analysis/solver/proof';
  import { whichOf } from '../../analysis/variants';
  import { counted } from '../../text/grammar';
  import { useProject } from '../workspace/project-state.svelte';
  import FloorPicture from './FloorPicture.svelte';
  import { useProof } from './live-proof.svelte';
  import Pars from './Pars.svelte';
  import QuestGraph from './QuestGraph.svelte';
  import Repairs from './Repairs.svelte';
  import { drawRing } from './trails';
  import { summaryOf } from './verdict';
  import Walkthrough from './Walkthrough.svelte';

  const ROUTES = {
    winnable: 'A hero who cannot die can win.',
    unwinnable: 'A hero who cannot die cannot win.',
    unknown: 'Whether a hero who cannot die can win is not known.',
  };

  const project = useProject();
  const live = useProof();
  const { proof, stage, variants, chosen } = $derived(live);
  const { tone, title, cause } = $derived(summaryOf(live.results.slice(0, 1), live.isBlocked));
  const place = $derived(cause?.place);
  const isWon = $derived(proof?.verdict === 'winnable');
  const areDeadEndsIn = $derived(stage !== undefined && stage !== 'verdict');
  const isLost = $derived(tone === 'error');
  const { content } = $derived(project.checked);
  const withPar = $derived(
    live.isBlocked || content.movement === 'side'
      ? []
      : content.levels.filter(({ map }) => map !== undefined),
  );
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

{#snippet watch(playthrough: Playthrough, disabled = live.isVerdictStale)}
  <button class="button" {disabled} onclick={() => live.watch(playthrough)}>
    <Play size={14} /> Watch it
  </button>
{/snippet}

<header class="bar">
  <h2>Proof</h2>
  <span class="muted grow clip">The seed decides luck, and any generated floors.</span>
  <label>
    Seed <input
      type="number"
      min="0"
      value={live.seed}
      oninput={(event) => setSeed(event.currentTarget)}
    />
  </label>
</header>

<div class="page" aria-busy={stage !== 'whole' && !live.isBlocked}>
  {#if variants.length > 1 && !live.isBlocked}
    <div class="variants" role="group" aria-label="Difficulties and heroes">
      {#each variants as variant (variant)}
        {const own = $derived(summaryOf(live.results.filter((one) => one.variant === variant)))}
        <button
          class="button quiet"
          aria-pressed={variant === chosen}
          onclick={() => (live.wanted = variant)}
        >
          {whichOf([variant], variants).replace(/^ \w+ /, '')}:
          <span style:color="var(--{own.tone})">{own.title}</span>
        </button>
      {/each}
    </div>
  {/if}
  <section aria-label="Verdict">
    <div class="row">
      <h3 class="verdict grow" style:color="var(--{tone})">{title}</h3>
      {#if live.isSearchingLonger}
        <span class="muted" role="status">Searching for about {live.budget} seconds…</span>
        <button class="button" onclick={() => live.searchFor()}>Stop</button>
      {:else if live.longerBudget && (proof?.isCutShort || (isWon && stage === 'whole' && !proof?.shortest))}
        <button class="button" onclick={() => live.searchFor(live.longerBudget)}>
          Search longer
        </button>
      {/if}
    </div>
    {#if cause}
      {@render finding(cause)}
    {:else if proof && !areDeadEndsIn}
      <p class="muted">Looking for dead ends…</p>
    {:else if proof?.deadEnds.length === 0}
      <p class="muted">The game was played to a win, and it has no dead ends.</p>
    {:else if proof}
      <p class="muted">
        The game was played to a win, but a player can also lose it for good without dying.
      </p>
    {/if}
    {#if proof?.doubt && proof.doubt !== cause}
      {@render finding({
        ...proof.doubt,
        text: `There may be dead ends that were not found. ${proof.doubt.text}`,
      })}
    {/if}
    {#if proof && proof.route !== proof.verdict && !proof.isEndless}
      <p class="muted">{ROUTES[proof.route]}</p>
    {/if}
    {#if proof?.needsLuck}
      <p>
        The win needs luck that seed {live.seed} was not found to give. Seed {proof.seed} gives it.
      </p>
    {/if}
    {#if isLost && stage === 'verdict'}
      <p class="muted">Trying repairs…</p>
    {:else if isLost && stage && proof?.repairs.length === 0}
      <p class="muted">No small edit was found that mends it.</p>
    {/if}
  </section>
  {#if proof?.repairs.length}
    <section aria-label="Repairs"><Repairs repairs={proof.repairs} /></section>
  {/if}
  {#if place?.x !== undefined && proof?.steps.length === 0}
    <section aria-label="The place">
      <FloorPicture
        floor={place}
        label="Where that is"
        marks={(context, camera) => drawRing(context, camera, place)}
      />
    </section>
  {/if}
  {#each proof?.deadEnds ?? [] as deadEnd, index (index)}
    <section aria-label="Dead end {index + 1}">
      <div class="row">
        <h3 class="heading grow">Dead end</h3>
        {@render watch(deadEnd, !areDeadEndsIn)}
      </div>
      <p>{deadEnd.text}</p>
      {#if deadEnd.steps.length > 0}<Walkthrough playthrough={deadEnd} />{/if}
    </section>
  {/each}
  {#if proof && (isWon || proof.actions !== '')}
    {const name = $derived(isWon ? 'Solution' : 'The steps so far')}
    <section aria-label={name}>
      <div class="row">
        <h3 class="heading">{name}</h3>
        <p class="grow">
          {counted(proof.turns, 'turn')}.
          {#if proof.shortest}
            No win takes fewer.
          {:else if isWon}
            <span class="muted">
              {stage === 'whole' ? 'A shorter win is not ruled out.' : 'Looking for a shorter win…'}
            </span>
          {/if}
        </p>
        {@render watch(proof)}
      </div>
      {#if proof.steps.length > 0}<Walkthrough playthrough={proof} bind:picked />{/if}
    </section>
  {/if}
  {#if proof?.skippable.length}
    <section aria-label="What can be skipped">
      <h3 class="heading">What can be skipped</h3>
      <ul>
        {#each proof.skippable as skipped, index (index)}
          <li class="row">{@render watch(skipped.win)}{@render finding(skipped)}</li>
        {/each}
      </ul>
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
  {#if withPar.length > 0}<section aria-label="Par"><Pars levels={withPar} /></section>{/if}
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

  .variants {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 8px;
    border-bottom: 1px solid var(--line);
  }

  section :global(:is(li, section > div).row),
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  section :global(.row > .button) {
    flex: none;
  }

  section :global(ul) {
    display: grid;
    gap: 4px;
  }

  .verdict {
    font: 600 20px var(--display);
  }
</style>
