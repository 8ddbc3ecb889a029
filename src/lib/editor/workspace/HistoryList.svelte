<script lang="ts">
  import { Popover } from 'bits-ui';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from './project-state.svelte';

  const project = useProject();
  const panes = usePanes();
  const { steps, position } = $derived(project.history);
  const labels = $derived(['Opened the project', ...steps.map((step) => step.label)]);
</script>

<Popover.Root>
  <Popover.Trigger
    class="button quiet"
    aria-label="History"
    title="Every step since the project was opened"
  >
    History
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" sideOffset={6} collisionPadding={8} aria-label="History">
      <ol reversed aria-label="Steps">
        {#each [...labels.keys()].reverse() as index (index)}
          <li>
            <button
              class={['option', { undone: index > position }]}
              aria-current={index === position && 'step'}
              onclick={() => panes.travelTo(index)}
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
