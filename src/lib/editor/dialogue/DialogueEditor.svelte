<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { usePane } from '../panes/pane.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { DialogueActions } from './actions';
  import { branchesOf } from './branches';
  import BranchView from './BranchView.svelte';
  import Rehearsal from './Rehearsal.svelte';

  const { id }: { id: string } = $props();
  const project = useProject();
  let isRehearsing = $state(false);

  const lines = $derived(project.checked.content.npcs[id]!.dialogue);
  const { openings, strays } = $derived(branchesOf(lines));
  const pane = usePane();
  const actions = $derived(new DialogueActions(project, pane, id));
</script>

<section aria-label="Dialogue branches">
  <header>
    <h3 class="heading grow">Dialogue</h3>
    {#if lines.length > 0}
      <button
        class="button"
        aria-pressed={isRehearsing}
        onclick={() => (isRehearsing = !isRehearsing)}
      >
        Click through it
      </button>
    {/if}
  </header>
  {#if lines.length === 0}
    <button class="button" onclick={() => actions.addLine()}>
      <Plus size={14} /> Give it something to say
    </button>
  {:else if isRehearsing}
    <Rehearsal {lines} />
  {:else}
    {#each openings as branch (branch.line)}<div>
        <BranchView {branch} {lines} {actions} />
      </div>{/each}
    {#if strays.length > 0}<p class="warning">Nothing leads to these:</p>{/if}
    {#each strays as branch (branch.line)}<div>
        <BranchView {branch} {lines} {actions} />
      </div>{/each}
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
  }

  section :global {
    .bubble {
      min-width: 0;
      padding: 4px 9px;
      border: 1px solid var(--line-strong);
      border-radius: 10px;
      overflow-wrap: anywhere;
    }

    .line {
      border-bottom-left-radius: 2px;
      background: var(--raised);
    }

    .choice {
      border-color: transparent;
      background: var(--selected);
    }

    button.bubble:hover {
      border-color: var(--accent);
    }

    small {
      display: block;
      color: var(--link);
      font-size: 11px;
    }
  }
</style>
