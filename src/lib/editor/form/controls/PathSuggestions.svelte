<script lang="ts">
  import { useWorkspace } from '../../workspace/workspace.svelte';
  import { pathsAfter } from '../suggestions';

  const { id, typed }: { id: string; typed: string } = $props();
  const workspace = useWorkspace();
</script>

<datalist {id}>
  {#each pathsAfter(workspace.checked.content, typed) as path (path)}
    <option value={path}></option>
  {/each}
</datalist>
