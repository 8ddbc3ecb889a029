<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { Popover } from 'bits-ui';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const { steps, position } = $derived(workspace.history);
  const labels = $derived(['Opened the project', ...steps.map((step) => step.label)]);
</script>

<Popover.Root>
  <Popover.Trigger class="icon-button" aria-label="History" title="History">
    <History size={16} />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" sideOffset={6} collisionPadding={8} aria-label="History">
      <ol reversed aria-label="Steps">
        {#each [...labels.keys()].reverse() as index (index)}
          <li>
            <button
              class={['option', { undone: index > position }]}
              aria-current={index === position && 'step'}
              onclick={() => workspace.travelTo(index)}
            >
              <span class="clip">{labels[index]}</span>
            </button>
          </li>
        {/each}
      </ol>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  ol {
    width: 300px;
    max-height: 60vh;
    overflow: auto;
  }

  .undone {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
