<!-- Both sides of each file that was changed here and elsewhere, one file at a time. -->
<script lang="ts">
  import type { Conflict } from '../../storage/saver';
  import { counted } from '../../text/grammar';
  import DiffView from '../ui/DiffView.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { conflicts, onclose }: { conflicts: Conflict[]; onclose: () => void } = $props();
  const { autosave } = useProject();
  const conflict = $derived(conflicts[0]!);
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class="popup" aria-labelledby={id} {onclose}>
  <h2 {id}>Which {conflict.path} do you want?</h2>
  <p class="muted">
    The one that you give up stays in the snapshots.
    {#if conflicts.length > 1}After this comes {counted(conflicts.length - 1, 'more file')}.{/if}
  </p>
  <DiffView
    path={conflict.path}
    before={conflict.mine}
    after={conflict.theirs}
    titles={['Mine', `Theirs, ${autosave.elsewhere}`]}
  />
  <footer>
    <button class="button" onclick={() => autosave.resolve(conflict, 'mine')}>Keep mine</button>
    <button class="button" onclick={() => autosave.resolve(conflict, 'theirs')}>Take theirs</button>
    <span class="grow"></span>
    <button class="button quiet" onclick={() => dialog.close()}>Decide later</button>
  </footer>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: 1000px;
    padding: 18px;
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  h2 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    gap: 8px;
  }
</style>
