<script lang="ts">
  import { randomBytes } from '@noble/hashes/utils.js';
  import { isError } from '../../content/problem';
  import { gameIdFrom } from '../../project/samples';
  import { setValue } from '../../project/yaml/edit';
  import { attempt } from '../home/actions';
  import { popups } from '../palette/popups.svelte';
  import ExportWarning from '../proof/ExportWarning.svelte';
  import { useProof } from '../proof/live-proof.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { downloadGame, type GameForm } from './downloads';
  import ErrorsToMend from './ErrorsToMend.svelte';
  import { GAME } from './place';
  import { useProject } from './project-state.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const FORMS: Record<GameForm, [string, string]> = {
    html: ['One HTML file', 'Plays from disk or from any web host, with no network.'],
    zip: ['A zip for itch.io', 'Upload it as an HTML project that is played in the browser.'],
  };

  const project = useProject();
  const live = useProof();
  project.settle();
  const errors = $derived(project.checked.problems.filter(isError));
  let form = $state<GameForm>('html');

  function allowEditing(isAllowed: boolean): void {
    const label = isAllowed ? 'Let players edit the game' : 'Stop players editing the game';
    const change = (text: string) => setValue(text, ['editable'], isAllowed);
    project.editYaml(label, project.checked.catalog.game.file, change, { origin: GAME });
  }

  /** The title is noted too, so that it may change before the players have come back. */
  function giveId(): void {
    const { title, formerTitles } = project.checked.content;
    const titles = [...new Set([...formerTitles, title])];
    const change = (text: string) =>
      setValue(setValue(text, ['id'], gameIdFrom(randomBytes(8))), ['formerTitles'], titles);
    project.editYaml('Give the game an id', project.checked.catalog.game.file, change, {
      origin: GAME,
    });
  }
</script>

<Dialog
  title="Export the game"
  action={live.summary.tone === 'error' ? 'Export anyway' : 'Export'}
  width={500}
  disabled={errors.length > 0}
  onsubmit={() => attempt('export the game', () => downloadGame(project, form))}
  {onclose}
>
  {#if errors.length > 0}
    <ErrorsToMend {errors} onleave={onclose} />
  {:else}
    <ExportWarning onleave={onclose} />
    {#each Object.entries(FORMS) as [value, [name, help]] (value)}
      <label class="choice">
        <input type="radio" name="form" {value} bind:group={form} />
        {name}
        <span class="muted">{help}</span>
      </label>
    {/each}
    <label class="choice apart">
      <input
        type="checkbox"
        checked={project.checked.content.editable}
        onchange={({ currentTarget }) => allowEditing(currentTarget.checked)}
      />
      Editable: anyone can open it in the editor
      <span class="muted">
        The game's own files go with it, comments too. Notes and unused art do not.
      </span>
    </label>
    {#if project.checked.content.id === undefined}
      <p class="offer apart">
        <span class="muted">
          This game has no id, so its players' saves are filed under its title, and a new title
          would not find them.
        </span>
        <button type="button" class="button" onclick={giveId}>Give it an id</button>
      </p>
    {/if}
    <p class="offer apart">
      <span class="muted">Will it run in an engine of your own?</span>
      <button type="button" class="button" onclick={() => (popups.current = { type: 'data' })}>
        Get the data as JSON
      </button>
    </p>
  {/if}
</Dialog>

<style>
  label.choice.choice {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 2px 8px;
  }

  .choice span {
    grid-column: 2;
  }

  .offer {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 12px;
  }

  .apart {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
