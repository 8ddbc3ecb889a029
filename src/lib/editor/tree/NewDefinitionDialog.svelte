<script lang="ts">
  import { untrack } from 'svelte';
  import { kindOfFile } from '../../content/files';
  import type { Kind } from '../../model/fields';
  import { nameFromId } from '../../model/resolve';
  import { idOfName } from '../../project/csv/ids';
  import { nounFor } from '../../schema/describe';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { createDefinition } from './actions';
  import { fileForNew } from './new-file';

  const { kind, onclose }: { kind: Kind; onclose: () => void } = $props();
  const project = useProject();
  const panes = usePanes();

  const ids = $derived(project.checked.catalog.idsOf(kind));
  const files = $derived(
    [...project.files.keys()].filter((path) => kindOfFile(project.format, path) === kind).sort(),
  );
  let name = $state('');
  let parent = $state('');
  let pickedFile = $state<string>();
  const near = untrack(() => panes.fileOf(panes.place));

  const id = $derived(idOfName(name));
  const isTaken = $derived(ids.includes(id));
  const usual = $derived(fileForNew(kind, files));
  const offered = $derived(files.includes(usual) ? files : [...files, usual]);
  const file = $derived(
    pickedFile ?? fileForNew(kind, files, [project.fileOf({ kind, id: parent }), near]),
  );

  function create() {
    createDefinition(project, panes, kind, id, file, {
      ...(parent && { extends: parent }),
      ...(name.trim() !== id && name.trim() !== nameFromId(id) && { name: name.trim() }),
    });
  }
</script>

<Dialog
  title="New {nounFor(project.format, kind)}"
  action="Create"
  disabled={id === '' || isTaken}
  onsubmit={create}
  {onclose}
>
  <label>Name <input bind:value={name} autocomplete="off" aria-invalid={isTaken} /></label>
  <p class={isTaken ? 'error' : 'muted'} aria-live="polite">
    {#if isTaken}"{id}" is taken.{:else if id}Its id will be <code>{id}</code>.{:else}Its id is made
      from its name.{/if}
  </p>
  {#if ids.length > 0}
    <label>
      Extends
      <select bind:value={parent}>
        <option value="">Nothing</option>
        {#each ids as other (other)}<option>{other}</option>{/each}
      </select>
    </label>
  {/if}
  {#if files.length > 1}
    <label>
      File
      <select bind:value={() => file, (path) => (pickedFile = path)}>
        {#each offered as path (path)}<option>{path}</option>{/each}
      </select>
    </label>
  {/if}
</Dialog>

<style>
  p {
    margin-top: -8px;
  }
</style>
