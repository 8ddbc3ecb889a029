<script lang="ts">
  import { TESTS_FOLDER } from '../../content/files';
  import { REPLAY_ENDING, type Replay } from '../../replay/replay';
  import { fileStem } from '../../player/download';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { keepAsTest } from './replays';

  const { replay, onclose }: { replay: Replay; onclose: () => void } = $props();
  const project = useProject();
  const panes = usePanes();
  let name = $state('');
  const path = $derived(TESTS_FOLDER + fileStem(name) + REPLAY_ENDING);
  const isTaken = $derived(project.files.has(path));
</script>

<Dialog
  title="Keep this run as a test"
  action={isTaken ? 'Replace it' : 'Keep it'}
  disabled={name.trim() === ''}
  onsubmit={() => keepAsTest(project, panes, path, replay)}
  {onclose}
>
  <label>Name <input bind:value={name} placeholder="The key opens the vault" /></label>
  <p class="muted">
    It is kept up to this turn{#if name.trim()}, as <code>{path}</code>{/if}. The Tests page and
    <code>delvewright test</code> will say if it ever goes differently.
  </p>
</Dialog>
