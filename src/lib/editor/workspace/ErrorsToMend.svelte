<!-- The errors that stop an export. A click on one leaves the dialog for it. -->
<script lang="ts">
  import type { Problem } from '../../content/problem';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';

  const { errors, onleave }: { errors: Problem[]; onleave: () => void } = $props();
  const panes = usePanes();

  const MOST_LISTED = 50;

  function show(problem: Problem): void {
    panes.showProblem(problem);
    onleave();
  }
</script>

<p class="error" role="alert">Mend {counted(errors.length, 'error')} first.</p>
<ul aria-label="Errors">
  {#each errors.slice(0, MOST_LISTED) as problem, index (index)}
    <li>
      <button type="button" onclick={() => show(problem)}>
        <code class="muted">{problem.file}:{problem.line}</code>
        {problem.message}
      </button>
    </li>
  {/each}
  {#if errors.length > MOST_LISTED}<li class="muted">The rest are under Problems.</li>{/if}
</ul>

<style>
  ul {
    max-height: 50vh;
    overflow: auto;
  }

  li button {
    width: 100%;
    padding: 5px 8px;
    border-radius: 6px;
    outline-offset: -2px;
    text-align: left;
    overflow-wrap: anywhere;
  }

  li button:hover {
    background: var(--selected);
  }

  code {
    display: block;
  }
</style>
