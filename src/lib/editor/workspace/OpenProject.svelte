<!-- Holds a project's edits and keeps them saved, whatever becomes of the panels that show it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { Loaded, ProjectStore } from '../../storage/project-store';
  import { toZip } from '../../storage/zip';
  import Contained from '../ui/Contained.svelte';
  import { download } from '../ui/download';
  import { placeInUrl } from './place';
  import { provideWorkspace, Workspace } from './workspace.svelte';
  import WorkspaceView from './WorkspaceView.svelte';

  const { id, store, loaded }: { id: string; store: ProjectStore; loaded: Loaded } = $props();

  const navigate = (url: string, replaceState: boolean) =>
    void goto(url, { replaceState, keepFocus: true, noScroll: true });
  const workspace = provideWorkspace(untrack(() => new Workspace(id, store, loaded, navigate)));

  onMount(() => workspace.autosave.start());

  $effect.pre(() => {
    const place = placeInUrl(page.url.hash);
    untrack(() => workspace.arriveAt(place));
  });

  beforeNavigate(({ to, cancel, willUnload }) => {
    if (!willUnload && to?.params?.project === id && to.route.id === page.route.id) return;
    workspace.finishPending();
    workspace.autosave.leave();
    const { state } = workspace.saveStatus;
    // Within the app a save that is under way goes on; a closing page would cut it short.
    if (state === 'saved' || state === 'cutOff' || (state === 'saving' && !willUnload)) return;
    if (willUnload || !confirm('Your last edits are not saved. Leave and lose them?')) cancel();
  });

  /** Not by its title, which takes a check, and the check may be what crashed. */
  function rescue(): void {
    workspace.flush();
    download('project.zip', toZip(workspace.files));
  }
</script>

<svelte:document onvisibilitychange={() => workspace.flush()} />

<Contained name="The editor" showing={workspace.files}>
  <WorkspaceView />

  {#snippet actions()}
    {#if workspace.history.position > 0}
      <button class="button" onclick={() => workspace.undo()}>Undo the last edit</button>
    {/if}
    <button class="button" onclick={rescue}>Download as a zip</button>
    <a class="button" href="#/">Go to your projects</a>
  {/snippet}
</Contained>
