<script lang="ts">
  import { useProject } from '../../workspace/project-state.svelte';
  import { pathsAfter } from '../suggestions';

  const { id, typed }: { id: string; typed: string } = $props();
  const project = useProject();
</script>

<datalist {id}>
  {#each pathsAfter(project.checked, typed) as path (path)}
    <option value={path}></option>
  {/each}
</datalist>
