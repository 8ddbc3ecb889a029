<!-- What a change of types would cost, before it is made. -->
<script lang="ts">
  import type { TypeChange } from '../../project/own-types/change';
  import { inline } from '../../project/yaml/print';
  import { counted } from '../../text/grammar';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { label, change, onclose }: { label: string; change: TypeChange; onclose: () => void } =
    $props();
  const project = useProject();
  const { lost, errors } = $derived(change);

  const MOST_LISTED = 100;
</script>

{#snippet listed(lines: string[])}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ul tabindex="0">
    {#each lines.slice(0, MOST_LISTED) as line, at (at)}<li>{line}</li>{/each}
    {#if lines.length > MOST_LISTED}<li class="muted">
        and {lines.length - MOST_LISTED} more
      </li>{/if}
  </ul>
{/snippet}

<Dialog
  title="{label}?"
  action="Go ahead"
  isDangerous
  width={560}
  onsubmit={() => project.edit(label, change.texts)}
  {onclose}
>
  {#if lost.length > 0}
    <p>This takes out {counted(lost.length, 'value')}:</p>
    {@render listed(
      lost.map(
        ({ unit, path, value }) => `${unit.owner}, ${path.join('.')}: ${inline(value, false)}`,
      ),
    )}
  {/if}
  {#if errors.length > 0}
    <p>It leaves {counted(errors.length, 'error')} for you to mend:</p>
    {@render listed(errors.map(({ file, line, message }) => `${file}, line ${line}: ${message}`))}
  {/if}
  <p class="muted">Undo takes it all back.</p>
</Dialog>

<style>
  ul {
    max-height: 200px;
    padding: 6px 10px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--input);
    overflow-wrap: anywhere;
  }
</style>
