<!-- Sets the par of drawn levels from their shortest solutions. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { USUAL_SECONDS } from '../../analysis/solver/budget';
  import type { Proof } from '../../analysis/solver/proof';
  import type { Override } from '../../model/bundle';
  import { counted } from '../../text/grammar';
  import { InterruptibleWorker } from '../../workers/interruptible';
  import { notify } from '../ui/notices.svelte';
  import { startWorker } from '../workers/pool';
  import { useProject } from '../workspace/project-state.svelte';
  import { useProof } from './live-proof.svelte';
  import { intoDefinitions } from './write-values';

  const { levels }: { levels: readonly { id: string; name?: string; par?: number }[] } = $props();
  const project = useProject();
  const live = useProof();
  const worker = new InterruptibleWorker(startWorker, 0);
  const notes = new SvelteMap<string, string>();
  const bundle = $derived(project.checked.bundle);
  let search = $state.raw<AbortController>();

  function stop(): void {
    search?.abort();
    search = undefined;
    worker.stop();
    notes.clear();
  }

  /** The notes are of this bundle. */
  let noted: unknown;
  $effect(() => {
    if (bundle !== noted) stop();
  });
  $effect(() => stop);

  function faultOf({ verdict, shortest, turns, needsLuck }: Proof): string | undefined {
    if (verdict === 'unwinnable') return 'It cannot be solved by itself.';
    if (verdict === 'unknown' || needsLuck) return 'No solution was found.';
    if (turns === 0) return 'It takes no move.';
    return shortest ? undefined : `${counted(turns, 'move')} solve it, but fewer may.`;
  }

  async function setPars(ids: string[]): Promise<void> {
    const { signal } = (search = new AbortController());
    const budget = Math.max(live.budget, USUAL_SECONDS);
    const question = { bundle, choices: live.chosen, seed: live.seed, budget };
    const pars: Override[] = [];
    noted = bundle;
    try {
      for (const level of ids) {
        notes.set(level, 'Searching…');
        const proof = await worker.ask(
          'proveStage',
          { ...question, level, stage: 'whole' },
          signal,
        );
        const fault = faultOf(proof);
        notes.set(level, fault ?? `The fewest is ${counted(proof.turns, 'move')}.`);
        if (!fault) pars.push({ path: `levels.${level}.par`, value: proof.turns });
      }
      const texts = intoDefinitions(project.files, project.checked, pars);
      const which = ids.length === 1 ? ids[0] : counted(pars.length, 'level');
      if ([...texts].some(([path, text]) => text !== project.text(path)))
        project.edit(`Set the par of ${which}`, texts);
      noted = bundle;
      search = undefined;
    } catch (error) {
      if (signal.aborted) return;
      stop();
      notify(`No par was set. ${(error as Error).message}`, 'error');
    }
  }
</script>

<div class="row">
  <h3 class="heading grow">Par</h3>
  {#if search}
    <button class="button" onclick={stop}>Stop</button>
  {:else if levels.length > 1}
    <button class="button" onclick={() => setPars(levels.map(({ id }) => id))}>
      Set every par
    </button>
  {/if}
</div>
<p class="muted">
  Par is the fewest moves that solve a level on its own. It is set only once no shorter solution can
  exist.
</p>
<ul>
  {#each levels as { id, name = id, par } (id)}
    <li class="row">
      <button
        class="button"
        aria-label="Set par: {name}"
        disabled={!!search}
        onclick={() => setPars([id])}
      >
        Set par
      </button>
      <p>
        <strong>{name}</strong>: {par === undefined ? 'no par' : `par ${par}`}.
        <span class="muted">{notes.get(id)}</span>
      </p>
    </li>
  {/each}
</ul>
