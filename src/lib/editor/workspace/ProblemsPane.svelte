<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { isError } from '../../content/problem';
  import { counted } from '../../text/grammar';
  import { quickFixes } from '../names/quick-fix';
  import ProblemList from './ProblemList.svelte';
  import { useWorkspace } from './workspace.svelte';

  const { height }: { height: number } = $props();
  const workspace = useWorkspace();
  const { problems, blocking } = $derived(workspace.checked);
  const errors = $derived(problems.filter(isError));
  const warnings = $derived(problems.filter((problem) => !isError(problem)));
</script>

<section aria-label="Problems" style:height="{height}px">
  <header>
    <h2 class="heading">Problems</h2>
    {#if errors.length > 0}<span class="error">{counted(errors.length, 'error')}</span>{/if}
    {#if warnings.length > 0}<span class="warning">{counted(warnings.length, 'warning')}</span>{/if}
    {#if problems.length === 0}
      <span class="ok"><CircleCheck size={14} /> No problems</span>
    {:else if blocking.length === 0}
      <span class="muted">The game can still be played.</span>
    {/if}
  </header>
  <ProblemList
    problems={[...errors, ...warnings]}
    onpick={(problem) => workspace.showProblem(problem)}
    fixesOf={(problem) => quickFixes(workspace, problem)}
  />
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 60%;
  }

  header,
  .ok {
    display: flex;
    flex: none;
    align-items: center;
  }

  header {
    gap: 12px;
    height: 32px;
    padding: 0 12px;
  }

  .ok {
    gap: 5px;
    color: var(--ok);
  }
</style>
