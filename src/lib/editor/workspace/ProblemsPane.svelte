<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { isError } from '../../content/problem';
  import { counted } from '../../text/grammar';
  import { quickFixes } from '../names/quick-fix';
  import { usePanes } from '../panes/panes.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import { problemsShown } from './folds';
  import ProblemList from './ProblemList.svelte';
  import { useProject } from './project-state.svelte';

  const height = new Preference('problems-height', 110);
  const project = useProject();
  const panes = usePanes();
  const { problems, blocking } = $derived(project.checked);
  const errors = $derived(problems.filter(isError));
  const warnings = $derived(problems.filter((problem) => !isError(problem)));
  const hasAny = $derived(problems.length > 0);

  /** Half of all typing makes a problem for a moment, and the panes must not jump with each key. */
  const TYPING_PAUSE_MS = 1500;
  let lingers = $derived((void panes.place, false));

  $effect(() => {
    const isTyping = document.activeElement?.matches('input, textarea, .cm-content') ?? false;
    if (hasAny || !isTyping) return void (lingers = hasAny && isTyping);
    const timer = setTimeout(() => (lingers = false), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const isOpen = $derived(problemsShown.value && (hasAny || lingers));
</script>

{#if isOpen}<Splitter
    label="Resize the problems"
    size={height}
    pane="below"
    min={60}
    max={600}
  />{/if}
<section
  aria-label="Problems"
  class={{ folded: !isOpen }}
  style:height={isOpen ? `${height.value}px` : undefined}
>
  <header>
    <h2>
      <button
        class="heading"
        title="Ctrl+J"
        aria-expanded={problemsShown.value}
        onclick={() => (problemsShown.value = !problemsShown.value)}
      >
        <ChevronRight size={12} style={isOpen ? 'rotate: 90deg' : ''} /> Problems
      </button>
    </h2>
    {#if errors.length > 0}<span class="error">{counted(errors.length, 'error')}</span>{/if}
    {#if warnings.length > 0}<span class="warning">{counted(warnings.length, 'warning')}</span>{/if}
    {#if problems.length === 0}
      <span class="ok"><CircleCheck size={14} /> No problems</span>
    {:else if errors.length > 0 && blocking.length === 0 && !project.isDataOnly}
      <span class="muted">No error here stops a play-test.</span>
    {/if}
  </header>
  {#if isOpen}
    <ProblemList
      problems={[...errors, ...warnings]}
      onpick={(problem) => panes.showProblem(problem)}
      fixesOf={(problem) => quickFixes(project, problem)}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 60%;
  }

  .folded {
    border-top: 1px solid var(--line);
  }

  header,
  .heading,
  .ok {
    display: flex;
    flex: none;
    align-items: center;
  }

  header {
    gap: 12px;
    height: 26px;
    padding: 0 8px;
  }

  .heading {
    gap: 4px;
    height: 24px;
  }

  .ok {
    gap: 5px;
    color: var(--ok);
  }
</style>
