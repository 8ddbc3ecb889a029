<!-- Holds a project's edits and keeps them saved, whatever becomes of the panels that show it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import type { Loaded, ProjectStore } from '../../storage/project-store';
  import { toZip } from '../../storage/zip';
  import Contained from '../ui/Contained.svelte';
  import { download } from '../ui/download';
  import { openWorkspace } from './open-workspace.svelte';
  import WorkspaceView from './WorkspaceView.svelte';

  const { id, store, loaded }: { id: string; store: ProjectStore; loaded: Loaded } = $props();

  const { project, panes } = untrack(() => openWorkspace(id, store, loaded));

  onMount(() => project.autosave.start());

  beforeNavigate(({ to, cancel, willUnload }) => {
    if (!willUnload && to?.params?.project === id && to.route.id === page.route.id) return;
    panes.finishPending();
    project.autosave.leave();
    const { state } = project.saveStatus;
    // Within the app a save that is under way goes on; a closing page would cut it short.
    if (state === 'saved' || state === 'cutOff' || (state === 'saving' && !willUnload)) return;
    if (willUnload || !confirm('Your last edits are not saved. Leave and lose them?')) cancel();
  });

  /** Not by its title, which takes a check, and the check may be what crashed. */
  function rescue(): void {
    project.flush();
    download('project.zip', toZip(project.files));
  }
</script>

<svelte:document onvisibilitychange={() => project.flush()} />

<Contained name="The editor" showing={project.files}>
  <WorkspaceView />

  {#snippet actions()}
    {#if project.history.position > 0}
      <button class="button" onclick={() => panes.undo()}>Undo the last edit</button>
    {/if}
    <button class="button" onclick={rescue}>Download as a zip</button>
    <a class="button" href="#/">Go to your projects</a>
  {/snippet}
</Contained>
