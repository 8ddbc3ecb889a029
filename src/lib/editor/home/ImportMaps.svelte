<!-- Makes a new project of dropped maps. It is loaded only when there are some. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProjectFile } from '../../content/files';
  import { MapsImport } from '../import/maps-import.svelte';
  import MapsDialog from '../import/MapsDialog.svelte';
  import type { Picked } from '../import/picked';
  import { startImported } from './actions';

  /** `picked` are the files that came last. They join those that came before. */
  const { picked, onclose }: { picked: readonly Picked[]; onclose: () => void } = $props();
  const job = new MapsImport();

  $effect(() => {
    const more = picked;
    untrack(() => void job.add(more));
  });
</script>

<MapsDialog
  {job}
  action="Import and play"
  onsubmit={(edits, { first }) => startImported(new Map(edits as [string, ProjectFile][]), first)}
  {onclose}
/>
