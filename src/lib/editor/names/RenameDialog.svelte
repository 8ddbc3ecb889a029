<script lang="ts">
  import { untrack } from 'svelte';
  import { ownPart, type Name } from '../../model/names';
  import { planRename, renameFault } from '../../project/rename/rename';
  import { mentionsOf } from '../../project/rename/usages';
  import { nounFor } from '../../schema/describe';
  import { counted } from '../../text/grammar';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { projectOf, rename, whyNot } from './actions';
  import HitList from './HitList.svelte';

  const { name: given, onclose }: { name: Name; onclose: () => void } = $props();
  const project = useProject();
  const name = untrack(() => ({ ...given }));
  const searched = $derived(projectOf(project));
  let wanted = $state(ownPart(name));
  let input: HTMLInputElement;
  project.settle();

  const mentions = $derived(mentionsOf(searched, name));
  const uses = $derived(mentions.filter(({ isDeclaration }) => !isDeclaration));
  const obstacle = $derived(whyNot(() => planRename(searched, name, ownPart(name))));
  const fault = $derived(obstacle ?? renameFault(searched, name, wanted));

  // Of a path, the folder and the ending are seldom what changes.
  $effect(() => {
    const { index = 0, 0: stem = name.id } =
      (name.to === 'files' && /[^/]*(?=\.[^./]*$)/.exec(name.id)) || {};
    input.setSelectionRange(index, index + stem.length);
  });
</script>

<Dialog
  title="Rename the {nounFor(project.format, name.to)} {name.id}"
  action="Rename"
  width={620}
  disabled={fault !== undefined || wanted.trim() === ownPart(name)}
  onsubmit={() => rename(project, name, wanted)}
  {onclose}
>
  <label>
    {name.to === 'files' ? 'New path' : 'New id'}
    <input
      bind:this={input}
      bind:value={wanted}
      autocomplete="off"
      spellcheck="false"
      aria-invalid={fault !== undefined}
    />
  </label>
  <p class={fault ? 'error' : 'muted'} aria-live="polite">
    {#if fault}
      {fault}
    {:else if uses.length > 0}
      {counted(uses.length, 'use')} will follow, as one step that can be undone.
    {:else}
      Nothing uses it.
    {/if}
  </p>
  {#if uses.length > 0}<HitList hits={uses} label="Uses" />{/if}
</Dialog>
