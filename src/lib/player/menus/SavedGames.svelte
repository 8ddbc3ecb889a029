<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { StateError } from '../../engine';
  import { depthKey } from '../../play/depth';
  import type { SavedGame } from '../../storage/save-store';
  import { isReadable, type Archive } from '../archive.svelte';
  import { download, fileStem } from '../download';
  import { getPlayable } from '../playable-game';
  import { takeFocus } from '../focus';
  import { Run } from '../run.svelte';
  import { addSaves, printSaves } from '../saves-file';
  import { clockOf, termFor } from '../words';
  import Panel from '../Panel.svelte';

  interface Props {
    archive: Archive;
    onload: (run: Run) => void;
    onleave: () => void;
  }

  const { archive, onload, onleave }: Props = $props();

  const REASONS = {
    damaged: 'saveDamaged',
    newer: 'saveNewer',
    levelGone: 'saveLevelGone',
  } as const;
  const playable = getPlayable();
  const { say, content } = playable;
  const dates = new Intl.DateTimeFormat(content.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  let list: HTMLElement;
  let picker: HTMLInputElement;
  let fileFault = $state<string>();
  let saves = $state.raw<SavedGame[]>();
  let refusal = $state<{ id: string; text: string }>();
  /** The save whose Delete has been pressed once. */
  let doomed = $state<string>();

  const summaryOf = ({ choices, depth, turn, progress }: SavedGame): string =>
    content.levelList && progress
      ? say('levelsSolved', {
          solved: Object.values(progress).filter((one) => one?.best !== undefined).length,
          count: content.levels.length,
        })
      : say(depthKey(content, 'saveSummary'), {
          depth,
          turn,
          time: clockOf(turn),
          difficulty: termFor(say, 'difficulty', choices.difficulty),
        });

  async function refresh(): Promise<void> {
    saves = await archive.saves();
    await tick();
    if (list) takeFocus(list.querySelector('button') ?? list.closest('[role=dialog]')!);
  }

  function load(save: SavedGame): void {
    try {
      onload(Run.load(playable, archive, save));
    } catch (error) {
      if (!(error instanceof StateError)) throw error;
      refusal = { id: save.id, text: say(REASONS[error.reason]) };
    }
  }

  async function remove(id: string): Promise<void> {
    if (doomed !== id) doomed = id;
    else if (await archive.deleteSave(id)) await refresh();
  }

  async function downloadAll(): Promise<void> {
    download(`${fileStem(content.title)}.saves.json`, await printSaves(archive, content.id));
  }

  async function addFile(): Promise<void> {
    const text = await picker.files?.[0]?.text();
    picker.value = '';
    if (text === undefined) return;
    const fault = await addSaves(archive, text, content.id);
    fileFault = fault && say(fault);
    await refresh();
  }

  onMount(refresh);
</script>

<Panel title={say('savedGames')} leave={say('back')} {onleave}>
  {#if saves?.length === 0}<p class="hint">{say('noSaves')}</p>{/if}
  <ul bind:this={list}>
    {#each saves as save (save.id)}
      <li>
        <button class="save" data-row onclick={() => load(save)}>
          {#if isReadable(save)}
            <strong>{save.choices.name}</strong>
            <span class="hint">{summaryOf(save)}</span>
            <span class="hint">{dates.format(save.time)}</span>
          {:else}
            <strong>{say('unreadableSave')}</strong>
          {/if}
        </button>
        <button class="quiet" onclick={() => remove(save.id)} onblur={() => (doomed = undefined)}>
          {say(doomed === save.id ? 'confirmDelete' : 'deleteSave')}
        </button>
        {#if refusal?.id === save.id}<p class="alert" role="alert">{refusal.text}</p>{/if}
      </li>
    {/each}
  </ul>
  <div class="files">
    <button class="quiet" onclick={downloadAll}>{say('downloadSaves')}</button>
    <button class="quiet" onclick={() => picker.click()}>{say('addSaves')}</button>
    <input bind:this={picker} type="file" accept=".json" hidden onchange={addFile} />
  </div>
  {#if fileFault}<p class="alert" role="alert">{fileFault}</p>{/if}
</Panel>

<style>
  ul,
  li {
    display: grid;
    gap: 0.6em;
  }
  li {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  li .save {
    display: grid;
    justify-content: start;
    text-align: left;
    overflow-wrap: break-word;
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    padding-top: 0.8em;
    border-top: 1px solid var(--line);
  }
  .alert {
    grid-column: 1 / -1;
  }
</style>
