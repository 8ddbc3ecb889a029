<script lang="ts">
  import type { Name } from '../../model/names';
  import { mentionsOf } from '../../project/rename/usages';
  import { nounFor } from '../../schema/describe';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { askToRename, projectOf, showHit } from './actions';
  import HitList from './HitList.svelte';

  const { place }: { place: { name: Name } } = $props();
  const { name } = $derived(place);
  const project = useProject();
  const panes = usePanes();
  const mentions = $derived(mentionsOf(projectOf(project), name));
  const uses = $derived(mentions.filter(({ isDeclaration }) => !isDeclaration));
</script>

<header class="bar">
  <h2 class="clip">Usages of {name.id}</h2>
  <span class="muted grow clip">
    {nounFor(project.format, name.to)}, {counted(uses.length, 'use')}
  </span>
  <button class="button" title="Shift+F2" onclick={() => askToRename(name)}>Rename…</button>
</header>
{#if mentions.length > 0}
  <HitList hits={mentions} label="Usages" onpick={(hit) => showHit(project, panes, hit)} />
{/if}
{#if uses.length === 0}
  <div class="empty">
    <p>Nothing uses the {nounFor(project.format, name.to)} {name.id}.</p>
    <button class="button" onclick={() => panes.open({ type: 'search', query: name.id })}>
      Search the text for it
    </button>
  </div>
{/if}

<style>
  h2 {
    font-size: 14px;
  }
</style>
