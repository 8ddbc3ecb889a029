<script lang="ts">
  import { kindsOf } from '../../model/format';
  import { idFromName } from '../../model/ids';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { createFile } from './actions';

  const { onclose }: { onclose: () => void } = $props();
  const project = useProject();
  const panes = usePanes();
  let name = $state('');
  let folder = $state(kindsOf(project.format)[0]);

  const steps = $derived(
    name
      .replace(/\.ya?ml$/i, '')
      .split('/')
      .map(idFromName)
      .filter(Boolean),
  );
  const path = $derived(`${folder}/${steps.join('/')}.yaml`);
  const isTaken = $derived(project.files.has(path));
</script>

<Dialog
  title="New file"
  action="Create"
  disabled={steps.length === 0 || isTaken}
  onsubmit={() => createFile(project, panes, path)}
  {onclose}
>
  <label>
    Name <input bind:value={name} placeholder="undead" autocomplete="off" aria-invalid={isTaken} />
  </label>
  <label>
    Folder
    <select bind:value={folder}>
      {#each kindsOf(project.format) as kind (kind)}<option>{kind}</option>{/each}
    </select>
  </label>
  {#if steps.length > 0}
    <p class={isTaken ? 'error' : 'muted'}>
      <code>{path}</code>
      {isTaken ? 'is already there.' : ''}
    </p>
  {/if}
</Dialog>
