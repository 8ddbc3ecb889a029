<!-- One group of the project tree: its heading, its filter and its rows, by folder. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import Plus from '@lucide/svelte/icons/plus';
  import Table from '@lucide/svelte/icons/table-2';
  import type { Severity } from '../../content/problem';
  import { isKindOf } from '../../model/format';
  import { nounFor } from '../../schema/describe';
  import { popups } from '../palette/popups.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { isFolded, toggleFold } from './folds';
  import { byFolder, type Section } from './sections';
  import TreeRows from './TreeRows.svelte';

  interface Props {
    section: Section;
    severities: ReadonlyMap<string | undefined, Severity>;
    /** What scrolls. */
    pane: HTMLElement | undefined;
    isSearched: boolean;
    /** Missing while its box is closed. */
    filter: string | undefined;
  }

  let { section, severities, pane, isSearched, filter = $bindable() }: Props = $props();
  const { format } = useProject();
  const panes = usePanes();

  /** Fewer rows than this are taken in at a glance. */
  const WORTH_FILTERING = 8;

  const { category, title, rows } = $derived(section);
  const hasFilter = $derived(filter !== undefined);
  const isOpen = (group: string): boolean => isSearched || hasFilter || !isFolded(group);
  const folders = $derived(byFolder(rows));
</script>

{#snippet fold(group: string, name: string, count: number, look: string)}
  <button
    class={['fold grow', look]}
    aria-expanded={isOpen(group)}
    onclick={() => toggleFold(group)}
  >
    <ChevronRight size={12} style={isOpen(group) ? 'rotate: 90deg' : ''} />
    <span class="clip">{name}</span>
    <span class="count">{count}</span>
  </button>
{/snippet}

<div class="title">
  {@render fold(category, title, rows.length, 'heading')}
  {#if hasFilter || rows.length >= WORTH_FILTERING}
    <IconButton
      icon={ListFilter}
      size={14}
      label="Filter the {title.toLowerCase()}"
      aria-pressed={hasFilter}
      onclick={() => (filter = hasFilter ? undefined : '')}
    />
  {/if}
  {#if isKindOf(format, category) && rows.length > 0}
    <IconButton
      icon={Table}
      size={14}
      label="Table of {title.toLowerCase()}"
      onclick={() => panes.open({ type: 'table', kind: category })}
    />
  {/if}
  <IconButton
    icon={Plus}
    size={14}
    label="New {nounFor(format, category)}"
    onclick={() => (popups.current = { type: 'new', category })}
  />
</div>
{#if hasFilter}
  <input
    type="search"
    aria-label="Show only {title.toLowerCase()} called"
    placeholder="Filter the {title.toLowerCase()}"
    data-own-undo
    bind:value={filter}
    onkeydown={({ key }) => key === 'Escape' && (filter = undefined)}
    {@attach (box) => box.focus()}
  />
{/if}
{#each isOpen(category) ? folders : [] as [folder, within] (folder)}
  {#if folder}
    <div class="folder">
      {@render fold(`${category}/${folder}`, folder, within.length, 'muted')}
      {#if isOpen(`${category}/${folder}`)}
        <TreeRows title="{title} in {folder}" rows={within} {severities} {pane} />
      {/if}
    </div>
  {:else}
    <TreeRows {title} rows={within} {severities} {pane} />
  {/if}
{/each}

<style>
  .title,
  .fold {
    display: flex;
    align-items: center;
  }

  .title {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-top: 4px;
    background: var(--ground);
  }

  .title > :global(.icon-button) {
    width: 24px;
  }

  .fold {
    gap: 4px;
    height: 26px;
    padding-left: 4px;
  }

  .count {
    font-weight: 400;
  }

  .folder {
    padding-left: 8px;
  }

  .folder .fold {
    width: 100%;
  }

  input {
    width: calc(100% - 8px);
    margin: 2px 4px;
  }
</style>
