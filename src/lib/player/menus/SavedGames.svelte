<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { StateError } from '../../engine/encoding';
  import type { SavedGame } from '../../storage/save-store';
  import { isReadable, type Archive } from '../archive.svelte';
  import { getEdition } from '../edition';
  import { takeFocus } from '../focus';
  import Panel from '../Panel.svelte';
  import { Run } from '../run.svelte';
  import { clockOf, termFor } from '../words';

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
  const edition = getEdition();
  const { say, content } = edition;
  const dates = new Intl.DateTimeFormat(content.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  let list: HTMLElement;
  let saves = $state.raw<SavedGame[]>();
  let refusal = $state<{ id: string; text: string }>();
  /** The save whose Delete has been pressed once. */
  let doomed = $state<string>();

  const summaryOf = ({ choices, depth, turn }: SavedGame): string =>
    say('saveSummary', {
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
      onload(Run.load(edition, archive, save));
    } catch (error) {
      if (!(error instanceof StateError)) throw error;
      refusal = { id: save.id, text: say(REASONS[error.reason]) };
    }
  }

  async function remove(id: string): Promise<void> {
    if (doomed !== id) doomed = id;
    else if (await archive.deleteSave(id)) await refresh();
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
    overflow-wrap: anywhere;
  }
  .alert {
    grid-column: 1 / -1;
  }
</style>
