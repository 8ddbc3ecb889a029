<!-- Shows what an import of Tiled's or LDtk's maps has found, and lets the designer correct it. -->
<script lang="ts">
  import { conventionsOf } from '../../content/maps/conventions';
  import { sideFilesIn } from '../../content/maps/side-files';
  import { baseName } from '../../project/documents';
  import { counted, someOf } from '../../text/grammar';
  import Dialog from '../ui/Dialog.svelte';
  import ClassTable from './ClassTable.svelte';
  import type { MapsImport } from './maps-import.svelte';
  import PickFiles from './PickFiles.svelte';
  import WallChooser from './WallChooser.svelte';

  interface Props {
    job: MapsImport;
    action: string;
    onsubmit: Parameters<MapsImport['finish']>[0];
    onclose: () => void;
  }

  const { job, action, onsubmit, onclose }: Props = $props();
  const { survey, choices, outcome, progress, trouble, entries } = $derived(job);
  const conventions = $derived.by(() => {
    if (!survey) return undefined;
    const classes = [...(outcome?.mappings.values() ?? [])].map((one) => ({ ...one }));
    const levels = survey.levels.map((one) => ({ ...one }));
    return conventionsOf(
      { classes, levels },
      sideFilesIn(survey.files, [...survey.files.keys()]),
      [],
    );
  });

  $effect(() => () => job.cancel());
</script>

<Dialog
  title={survey
    ? `Import ${counted(survey.levels.length, 'level')} from ${survey.name}`
    : 'Import maps'}
  {action}
  width={860}
  disabled={!survey || !!progress}
  staysOpen
  onsubmit={() => job.finish(onsubmit)}
  {onclose}
>
  {#if entries.length > 1}
    <label>
      There are several projects here
      <select
        value={job.entry ?? ''}
        onchange={({ currentTarget }) => job.choose(currentTarget.value || undefined)}
      >
        {#each entries as entry (entry)}
          <option value={entry ?? ''}>{entry ? baseName(entry) : "Tiled's maps"}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if trouble || survey?.missing.length}
    <div class="missing">
      {#if trouble}
        <p class="error grow" role="alert">{trouble}</p>
      {:else if survey}
        <p class="grow">
          <span class="warning">Missing: {someOf(survey.missing)}.</span>
          A browser sees only what you give it, so drop those here too, or the folder that holds it all.
        </p>
      {/if}
      <PickFiles multiple onpick={(picked) => job.add(picked)}>Add files…</PickFiles>
      <PickFiles webkitdirectory onpick={(picked) => job.add(picked)}>Add a folder…</PickFiles>
    </div>
  {/if}
  {#if survey && choices && conventions}
    <WallChooser
      files={survey.files}
      maps={survey.levels.map(({ map }) => map)}
      first={outcome?.first}
      marks={survey.marks}
      {conventions}
      walls={choices.walls}
      onchange={(walls) => job.setWalls(walls)}
    />
    {#if survey.rows.length > 0}<div class="classes"><ClassTable {job} /></div>{/if}
    {#if outcome?.notes.length}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="notes" tabindex="0" role="group" aria-label="Notes">
        {#each outcome.notes as note, index (index)}<p class="muted">{note}</p>{/each}
      </div>
    {/if}
  {/if}
  <div class="progress" role="status">
    {#if progress}
      <progress aria-label="Import" value={progress.share}></progress>
      <span class="muted">{progress.label}</span>
    {/if}
  </div>
</Dialog>

<style>
  .missing,
  .progress {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .missing {
    padding: 10px 12px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    overflow-wrap: anywhere;
  }

  .classes {
    max-height: 20vh;
    overflow: auto;
  }

  .notes {
    display: grid;
    gap: 2px;
    max-height: 10vh;
    overflow: auto;
  }

  .progress {
    height: 18px;
  }

  progress {
    accent-color: var(--accent-fill);
  }
</style>
