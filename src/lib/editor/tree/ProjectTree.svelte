<script lang="ts">
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { sectionsOf, severitiesOf, type Category } from './sections';
  import TreeRow from './TreeRow.svelte';
  import TreeSection from './TreeSection.svelte';

  const project = useProject();
  const panes = usePanes();

  let search = $state('');
  const filters = $state<Partial<Record<Category, string>>>({});
  let pane = $state<HTMLElement>();

  const sections = $derived(
    sectionsOf(project.checked, project.files, search, filters).filter(
      ({ category, rows }) => !search || rows.length > 0 || filters[category] !== undefined,
    ),
  );
  const severities = $derived(severitiesOf(project.checked.problems));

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
    {#each search ? [] : panes.views.offeredIn(project) as { type, inTree, owner = type } (type)}
      {#if inTree}<TreeRow
          place={inTree}
          label={panes.views.titleOf(inTree)}
          severity={severities.get(owner)}
        />{/if}
    {/each}
    {#each sections as section (section.category)}
      <TreeSection
        {section}
        {severities}
        {pane}
        isSearched={search !== ''}
        bind:filter={filters[section.category]}
      />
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
</style>
