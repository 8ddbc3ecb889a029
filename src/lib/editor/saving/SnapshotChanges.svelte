<!-- What has changed since one snapshot, and the ways back to it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import type { Files } from '../../content/files';
  import { pathsToRestore } from '../../project/restore';
  import type { Snapshot } from '../../storage/database';
  import { toZip } from '../../storage/zip';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DiffView from '../ui/DiffView.svelte';
  import { download, fileStem } from '../ui/download';
  import IconButton from '../ui/IconButton.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { namePaths } from './autosave.svelte';

  const { snapshot }: { snapshot: Snapshot } = $props();
  const project = useProject();
  const panes = usePanes();
  const { snapshots } = project.autosave;
  const reading = untrack(() => snapshots.snapshotStore.filesOf(snapshot));

  /** More files than this start folded. */
  const MOST_UNFOLDED = 5;
  let unfolded = $state<Record<string, boolean>>({});
  let newName = $state<string>();
  let asking = $state.raw<{ files: Files; paths: string[]; deleted: string[] }>();

  function restore(files: Files, paths: string[]) {
    const what = `${namePaths(paths)} from "${snapshot.label}"`;
    project.autosave.restore(`Restore ${what}`, files, paths);
    notify(`Restored ${what}. Undo takes it back.`);
  }

  function askOrRestore(files: Files, paths: string[]) {
    const deleted = paths.filter((path) => !files.has(path));
    if (deleted.length === 0) restore(files, paths);
    else asking = { files, paths, deleted };
  }

  async function remove(files: Files) {
    const doomed = snapshot;
    panes.open({ type: 'snapshots' });
    await snapshots.use((snapshotStore) => snapshotStore.delete(doomed));
    const run = () => snapshots.use((snapshotStore) => snapshotStore.putBack(doomed, files));
    notify(`Deleted the snapshot "${doomed.label}".`, 'plain', { label: 'Undo', run });
  }
</script>

{#await reading then files}
  {const paths = $derived(pathsToRestore(files, project.files, project.checked))}
  <section aria-label="Changes since the snapshot">
    <header class="bar">
      <h3 class="grow clip">{counted(paths.length, 'file')} changed since "{snapshot.label}"</h3>
      <IconButton
        icon={Pencil}
        label="Name this snapshot, to keep it"
        onclick={() => (newName = snapshot.label)}
      />
      <IconButton
        icon={Download}
        label="Download this snapshot"
        onclick={() =>
          download(`${fileStem(`${project.title} ${snapshot.label}`)}.zip`, toZip(files))}
      />
      <IconButton icon={Trash} label="Delete this snapshot" onclick={() => remove(files)} />
      <button
        class="button"
        disabled={paths.length === 0}
        onclick={() => askOrRestore(files, paths)}
      >
        Restore all
      </button>
    </header>
    {#if paths.length === 0}<p class="empty">The game is just as it was then.</p>{/if}
    <ul>
      {#each paths as path (path)}
        {const isOpen = $derived(unfolded[`/${path}`] ?? paths.length <= MOST_UNFOLDED)}
        {const [before, after] = $derived([files.get(path), project.files.get(path)])}
        <li>
          <div>
            <button
              class="option grow"
              aria-expanded={isOpen}
              onclick={() => (unfolded[`/${path}`] = !isOpen)}
            >
              <span aria-hidden="true" class="muted">{isOpen ? '▾' : '▸'}</span>
              <code class="clip">{path}</code>
              <span class="muted">{!before ? 'added' : !after ? 'deleted' : 'changed'}</span>
            </button>
            <button
              class="button"
              aria-label="Restore {path}"
              onclick={() => askOrRestore(files, [path])}
            >
              Restore
            </button>
          </div>
          {#if isOpen}<DiffView {path} {before} {after} titles={['Then', 'Now']} />{/if}
        </li>
      {/each}
    </ul>
  </section>
{:catch error}
  <p class="empty" role="alert">{error.message}</p>
{/await}

{#if asking}
  {const { files, paths, deleted } = $derived(asking)}
  <Dialog
    title="Restore, and delete {counted(deleted.length, 'file')}?"
    action="Restore and delete"
    isDangerous
    onsubmit={() => restore(files, paths)}
    onclose={() => (asking = undefined)}
  >
    <p>"{snapshot.label}" does not have {deleted.length > 1 ? 'these' : 'this'}:</p>
    <ul class="deleted" aria-label="Files to delete">
      {#each deleted as path (path)}<li><code>{path}</code></li>{/each}
    </ul>
    <p class="muted">Undo brings {deleted.length > 1 ? 'them' : 'it'} back.</p>
  </Dialog>
{/if}

{#if newName !== undefined}
  <Dialog
    title="Name this snapshot"
    action="Keep it"
    disabled={!newName.trim()}
    onsubmit={() => snapshots.use((snapshotStore) => snapshotStore.name(snapshot, newName!.trim()))}
    onclose={() => (newName = undefined)}
  >
    <label>Name <input bind:value={newName} /></label>
    <p class="muted">A named snapshot stays until you delete it.</p>
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  h3 {
    font-size: 13px;
  }

  ul {
    padding: 0 12px 12px;
    overflow: auto;
  }

  .deleted {
    max-height: 40vh;
    padding-bottom: 0;
  }

  div {
    display: flex;
    gap: 8px;
    margin: 10px 0 4px;
  }
</style>
