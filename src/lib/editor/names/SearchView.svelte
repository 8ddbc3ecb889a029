<script lang="ts">
  import CaseSensitive from '@lucide/svelte/icons/case-sensitive';
  import WholeWord from '@lucide/svelte/icons/whole-word';
  import { untrack } from 'svelte';
  import { findText } from '../../project/search';
  import { counted } from '../../text/grammar';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { showHit } from './actions';
  import HitList from './HitList.svelte';

  const { place }: { place: { query: string } } = $props();
  const { query } = $derived(place);
  const project = useProject();
  const panes = usePanes();
  const pane = usePane();
  const matchesCase = new Preference('search-case', false);
  const isWholeWord = new Preference('search-word', false);
  const SWITCHES = [
    { icon: CaseSensitive, label: 'Match case', choice: matchesCase },
    { icon: WholeWord, label: 'Whole words only', choice: isWholeWord },
  ];

  const MOST = 5000;
  const hits = $derived(
    findText(
      project.files,
      { text: query, matchesCase: matchesCase.value, isWholeWord: isWholeWord.value },
      MOST,
    ),
  );
  const files = $derived(new Set(hits.map(({ file }) => file)).size);

  const ask = (text: string) =>
    pane.go({ type: 'search', query: text }, undefined, { replace: true });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !hits[0]) return;
    // The text pane is about to have the keyboard, and would get the line break.
    event.preventDefault();
    showHit(project, panes, hits[0]);
  }

  let input: HTMLInputElement;
  $effect(() => (untrack(() => panes.active === pane) ? input.focus() : undefined));
  $effect(() => pane.focus && input.select());
</script>

<header class="bar">
  <h2>Search</h2>
  <input
    type="search"
    class="grow"
    aria-label="Text to find"
    placeholder="Text to find in every file"
    data-own-undo
    bind:this={input}
    bind:value={() => query, ask}
    {onkeydown}
  />
  {#each SWITCHES as { choice, ...button } (button.label)}
    <IconButton
      {...button}
      aria-pressed={choice.value}
      onclick={() => (choice.value = !choice.value)}
    />
  {/each}
  <span class="muted" role="status">
    {hits.length === MOST ? 'The first ' : ''}{counted(hits.length, 'result')} in {counted(
      files,
      'file',
    )}
  </span>
</header>
{#if hits.length > 0}
  <HitList {hits} label="Results" onpick={(hit) => showHit(project, panes, hit)} />
{:else if query.trim()}
  <p class="empty">No file holds "{query}". Try fewer letters.</p>
{:else}
  <p class="empty">Type to search the YAML, maps and notes of the whole project.</p>
{/if}

<style>
  h2 {
    margin-right: 6px;
    font-size: 14px;
  }

  span {
    min-width: 150px;
    padding-right: 6px;
    text-align: end;
  }
</style>
