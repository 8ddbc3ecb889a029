<!-- The card round one entry of a list or a dictionary. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { KeyPath } from '../../../model/data';
  import IconButton from '../../ui/IconButton.svelte';
  import FieldProblems from '../FieldProblems.svelte';
  import { pathKey, type FormModel } from '../model';

  interface Props {
    form: FormModel;
    path: KeyPath;
    label: string;
    /** The line that is always shown. */
    head: Snippet;
    /** What the entry unfolds to. */
    body?: Snippet;
    isOpen?: boolean;
  }

  let { form, path, label, head, body, isOpen = $bindable(false) }: Props = $props();
</script>

<li aria-label={label} data-path={pathKey(path)}>
  <div class="head">
    {#if body}
      <IconButton
        icon={ChevronRight}
        size={14}
        label="Details of {label}"
        data-unfolds
        aria-expanded={isOpen}
        onclick={() => (isOpen = !isOpen)}
      />
    {/if}
    {@render head()}
  </div>
  {#if body && isOpen}<div class="body">{@render body()}</div>{/if}
  <FieldProblems problems={form.problemsAt(path)} />
</li>

<style>
  li {
    padding: 2px 2px 2px 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--raised) 45%, transparent);
  }

  li:global([data-drop='above']) {
    box-shadow: 0 -2px var(--accent);
  }

  li:global([data-drop='below']) {
    box-shadow: 0 2px var(--accent);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .head > :global(.icon-button) {
    width: 22px;
  }

  .head > :global([aria-expanded='true'] .lucide-chevron-right) {
    rotate: 90deg;
  }

  .body {
    --label-width: 76px;
    padding: 4px 0 4px 4px;
  }
</style>
