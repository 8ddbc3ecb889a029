<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import Table from '@lucide/svelte/icons/table-2';
  import { isKindOf } from '../../model/format';
  import { nounFor } from '../../schema/describe';
  import { popups } from '../palette/popups.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { sectionsOf, severitiesOf, type Category } from './sections';
  import TreeRow from './TreeRow.svelte';
  import TreeRows from './TreeRows.svelte';

  const project = useProject();
  const panes = usePanes();
  const folded = new Preference<Category[]>('folded-sections', ['files']);
  let search = $state('');
  let pane = $state<HTMLElement>();

  const sections = $derived(
    sectionsOf(project.checked, project.files, search).filter(
      ({ rows }) => !search || rows.length > 0,
    ),
  );
  const severities = $derived(severitiesOf(project.checked.problems));

  function toggle(category: Category) {
    const others = folded.value.filter((other) => other !== category);
    folded.value = others.length < folded.value.length ? others : [...others, category];
  }

  function onkeydown({
    key,
    target,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLElement }) {
    const stops = [...currentTarget.querySelectorAll<HTMLElement>('input, a')];
    const at = stops.indexOf(target as HTMLElement);
    if (key === 'ArrowDown' || key === 'ArrowUp')
      stops[at + (key === 'ArrowDown' ? 1 : -1)]?.focus();
    if (key === 'Enter' && at === 0) stops[1]?.click();
  }
</script>

<div class="tree" role="presentation" {onkeydown}>
  <input
    type="search"
    placeholder="Search the project"
    aria-label="Search the project"
    data-own-undo
    bind:value={search}
  />
  <div class="rows" bind:this={pane}>
    {#each search ? [] : panes.views.all as { type, inTree, owner = type } (type)}
      {#if inTree}<TreeRow
          place={inTree}
          label={panes.views.titleOf(inTree)}
          severity={severities.get(owner)}
        />{/if}
    {/each}
    {#each sections as { category, title, rows } (category)}
      {const isOpen = $derived(search !== '' || !folded.value.includes(category))}
      <div class="title">
        <button class="heading grow" aria-expanded={isOpen} onclick={() => toggle(category)}>
          <ChevronRight size={12} style={isOpen ? 'rotate: 90deg' : ''} />
          {title} <span>{rows.length}</span>
        </button>
        {#if isKindOf(project.format, category) && rows.length > 0}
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
          label="New {nounFor(project.format, category)}"
          onclick={() => (popups.current = { type: 'new', category })}
        />
      </div>
      {#if isOpen}
        <TreeRows {title} {rows} {severities} {pane} />
      {/if}
    {:else}
      <p class="empty">Nothing is called that.</p>
    {/each}
    {#if search}
      <a class="option" href={panes.urlOf({ type: 'search', query: search })}>
        <span class="clip">Search all text for "{search}"</span>
      </a>
    {/if}
  </div>
</div>

<style>
  .tree {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  input {
    margin: 8px;
  }

  .rows {
    flex: 1;
    padding: 0 4px 12px;
    contain: strict;
    overflow: auto;
  }

  .title,
  .heading {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .title {
    position: sticky;
    gap: 0;
    top: 0;
    padding-top: 4px;
    background: var(--ground);
  }

  .heading {
    height: var(--control);
    padding-left: 4px;
  }

  span {
    font-weight: 400;
  }
</style>
