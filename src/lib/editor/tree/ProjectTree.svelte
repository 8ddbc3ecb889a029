<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { encodePlace, GAME, WORLD } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import NewDefinitionDialog from './NewDefinitionDialog.svelte';
  import NewFileDialog from './NewFileDialog.svelte';
  import NewMapDialog from './NewMapDialog.svelte';
  import { nounOfCategory, sectionsOf, type Category } from './sections';
  import TreeRow from './TreeRow.svelte';

  const workspace = useWorkspace();
  const folded = new Preference<Category[]>('folded-sections', ['files']);
  let search = $state('');
  let creating = $state<Category>();

  const sections = $derived(
    sectionsOf(workspace.checked, workspace.files, search).filter(
      ({ rows }) => !search || rows.length > 0,
    ),
  );
  const gameSeverity = $derived(
    workspace.checked.problems.find(({ owner }) => owner === 'game')?.severity,
  );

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

  const onclose = () => (creating = undefined);
</script>

<div class="tree" role="presentation" {onkeydown}>
  <input
    type="search"
    placeholder="Search the project"
    aria-label="Search the project"
    data-own-undo
    bind:value={search}
  />
  <div class="rows">
    {#if !search}<TreeRow place={GAME} label="Game" severity={gameSeverity} /><TreeRow
        place={WORLD}
        label="World"
      />{/if}
    {#each sections as { category, title, rows } (category)}
      {const isOpen = $derived(search !== '' || !folded.value.includes(category))}
      <div class="title">
        <button class="heading grow" aria-expanded={isOpen} onclick={() => toggle(category)}>
          <ChevronRight size={12} style={isOpen ? 'rotate: 90deg' : ''} />
          {title} <span>{rows.length}</span>
        </button>
        <IconButton
          icon={Plus}
          size={14}
          label="New {nounOfCategory(category)}"
          onclick={() => (creating = category)}
        />
      </div>
      {#if isOpen}
        <ul aria-label={title}>
          {#each rows as row (encodePlace(row.place))}<li><TreeRow {...row} /></li>{/each}
        </ul>
      {/if}
    {:else}
      <p class="empty">Nothing is called that.</p>
    {/each}
  </div>
</div>

{#if creating === 'maps'}
  <NewMapDialog {onclose} />
{:else if creating === 'tilesets'}
  <NewTilesetDialog {onclose} />
{:else if creating === 'files'}
  <NewFileDialog {onclose} />
{:else if creating}
  <NewDefinitionDialog kind={creating} {onclose} />
{/if}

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
    padding: 0 4px 12px;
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
