<!-- Whether the project is saved, and where. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import { Popover } from 'bits-ui';
  import { baseName } from '../../project/documents';
  import { usePanes } from '../panes/panes.svelte';
  import { downloadZip } from '../workspace/downloads';
  import { useProject } from '../workspace/project-state.svelte';

  const project = useProject();
  const panes = usePanes();
  const { folder } = project.autosave;
  const WORDS = {
    saved: 'Saved',
    saving: 'Saving…',
    failed: 'Not saved',
    conflict: 'Not saved',
    cutOff: 'Not connected',
  };

  const words = $derived.by(() => {
    const { state } = project.saveStatus;
    return state === 'saved' && panes.hasPending ? 'Editing…' : WORDS[state];
  });

  let isPersistent = $state(true);

  /** Firefox asks its user, who may never answer, so the warning shows in the meantime. */
  async function askToPersist(): Promise<void> {
    isPersistent = await navigator.storage.persisted();
    isPersistent ||= await navigator.storage.persist();
  }

  if (!folder) askToPersist().catch(() => (isPersistent = false));
</script>

<span class="muted state" data-testid="save-status">{words}</span>
{#if folder}
  <span class="muted where" title={folder}>
    <FolderOpen size={14} /><span class="clip">{baseName(folder)}</span>
  </span>
{:else if !isPersistent}
  <Popover.Root>
    <Popover.Trigger class="button quiet" title="Keep a copy">
      <ShieldAlert size={14} class="warning" /> <span class="spare">Keep a copy</span>
    </Popover.Trigger>
    <Popover.Portal>
      <Popover.Content class="popup" sideOffset={6} align="start" aria-label="Keep a copy">
        <div>
          <p>
            This browser has not promised to keep your projects. It may clear them when the disk
            runs low, and Safari deletes them after seven days of use without a visit here. Download
            a zip now and then, or unzip one and work in the folder with
            <code>delvewright edit FOLDER</code>.
          </p>
          <button class="button primary" onclick={() => downloadZip(project)}>
            Download the zip
          </button>
        </div>
      </Popover.Content>
    </Popover.Portal>
  </Popover.Root>
{/if}
<span class="grow"></span>

<style>
  .state {
    flex: none;
    min-width: 54px;
    margin-right: 6px;
  }

  .where {
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
  }

  div {
    display: grid;
    justify-items: start;
    gap: 10px;
    width: 320px;
    padding: 8px;
  }
</style>
