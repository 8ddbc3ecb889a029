<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { Command } from 'bits-ui';
  import { untrack } from 'svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useWorkspace } from './command';
  import { FIX } from './commands';
  import { entriesOf, matching, type Entry } from './entries';

  const { query = '', onclose }: { query?: string; onclose: () => void } = $props();
  const workspace = useWorkspace();
  const { panes } = workspace;
  const entries = entriesOf(workspace);
  let search = $state(untrack(() => query));
  let dialog: HTMLDialogElement;
  let chosen: Entry | undefined;

  const MOST_SHOWN = 60;

  const isFixing = $derived(search.startsWith(FIX));
  const shown = $derived.by(() => {
    const found = matching(entries, search).slice(0, MOST_SHOWN);
    const run = () => panes.open({ type: 'search', query: search });
    const inText = { label: `Search all text for "${search}"`, run };
    return search.trim() && !isFixing ? [...found, inText] : found;
  });

  function choose(entry: Entry) {
    chosen = entry;
    dialog.close();
  }

  // Run once the keyboard is back where it was, since commands act on that place.
  function closed() {
    onclose();
    chosen?.run();
  }

  $effect(() => {
    dialog.showModal();
    // At once, or the first letters would be lost.
    dialog.querySelector('input')!.focus();
  });
</script>

<dialog
  bind:this={dialog}
  class="popup"
  aria-label="Command palette"
  onclose={closed}
  onmousedown={({ target }) => target === dialog && dialog.close()}
>
  <Command.Root
    shouldFilter={false}
    loop
    vimBindings={false}
    label="Go to anything, or run a command"
  >
    <Command.Input bind:value={search} placeholder="Go to anything, or run a command" />
    <Command.List aria-label="Matches" tabindex={0}>
      <Command.Viewport>
        <!-- Rows are reused from key to key, because making them is slow. -->
        {#each shown as entry, index (index)}
          {const { label, detail, key, place } = $derived<Entry>(entry)}
          <Command.Item class="option" value={String(index)} onSelect={() => choose(entry)}>
            {#if place}
              <PlaceIcon {place} />
            {:else}
              <ChevronRight size={14} class="muted" style="margin: 0 3px" />
            {/if}
            <span class="clip">{label}</span>
            <span class="muted clip grow">{detail}</span>
            {#if key}<kbd>{key}</kbd>{/if}
          </Command.Item>
        {/each}
      </Command.Viewport>
    </Command.List>
    {#if shown.length === 0}<p class="muted">No problem has a quick fix just now.</p>{/if}
  </Command.Root>
</dialog>

<style>
  dialog {
    width: 560px;
    margin-top: 12vh;
    padding: 0;
    color: inherit;

    :global([data-command-root]) {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
      padding: 8px;
      outline: none;
    }

    :global([data-command-list]) {
      max-height: 50vh;
      overflow: auto;
    }

    :global([data-selected]) {
      background: var(--selected);
    }
  }

  dialog::backdrop {
    background: #0005;
  }

  p {
    padding: 0 8px 4px;
  }
</style>
