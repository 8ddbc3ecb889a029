<script lang="ts">
  import { editsOf, type ImportPlan } from '../../project/import/plan';
  import { counted } from '../../text/grammar';
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useImporter } from './importer.svelte';
  import PickFiles from './PickFiles.svelte';
  import PlannedRow from './PlannedRow.svelte';
  import WallChooser from './WallChooser.svelte';

  const { plan, isHovered }: { plan: ImportPlan; isHovered: boolean } = $props();
  const importer = useImporter();
  const { files, missing, broken, ignored } = $derived(plan);
  const count = $derived(editsOf(plan).length);
  const lonePicture = $derived(files.length === 1 && files[0]!.kind === 'picture' && files[0]);
  let isCutting = $state(false);

  const MOST_NAMED = 8;
  const onclose = () => importer.close();
</script>

{#if isCutting && lonePicture}
  <NewTilesetDialog given={{ path: lonePicture.from!, file: lonePicture.file }} {onclose} />
{:else}
  <Dialog
    title="Import"
    action={count > 0 ? `Import ${counted(count, 'file')}` : 'Import'}
    disabled={count === 0}
    onsubmit={() => importer.commit()}
    {onclose}
  >
    <div class={['target', { isHovered }]}>
      <p class="muted">
        {missing.length > 0
          ? 'Drop the missing files here, now or after the import.'
          : 'Drop Tiled maps with their tilesets, templates and pictures, an LDtk project, a folder, or a zip.'}
      </p>
      <PickFiles multiple onpick={(picked) => importer.add(picked)}>Choose files…</PickFiles>
      <PickFiles webkitdirectory onpick={(picked) => importer.add(picked)}>
        Choose a folder…
      </PickFiles>
      {#if lonePicture}
        <button type="button" class="button" onclick={() => (isCutting = true)}>
          Make a tileset of it…
        </button>
      {/if}
    </div>
    {#if importer.trouble}<p class="error" role="alert">{importer.trouble}</p>{/if}
    {#if importer.incoming.maps.length > 0}
      <WallChooser
        {...importer.incoming}
        walls={importer.walls}
        onchange={(walls) => (importer.walls = walls)}
      />
    {/if}
    {#if files.length + broken.length + ignored.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="plan" tabindex="0" role="group" aria-label="What will happen">
        {#if broken.length > 0}
          <h3 class="heading">Cannot be read, and left out</h3>
          <ul aria-label="Cannot be read" class="error">
            {#each broken as { path, error } (path)}
              <li><code>{path}:{error.line}:{error.column}</code> {error.message}</li>
            {/each}
          </ul>
        {/if}
        {#if missing.length > 0}
          <h3 class="heading">Still missing</h3>
          <ul aria-label="Still missing">
            {#each missing as { kind, written, owner }, index (index)}
              <li>
                <code class="warning">{written}</code>
                <span class="muted">a {kind} of {owner}</span>
              </li>
            {/each}
          </ul>
        {/if}
        {#if files.length > 0}
          <h3 class="heading">Into the project</h3>
          <ul aria-label="Into the project">
            {#each files as file (file.from ?? `/${file.path}`)}<PlannedRow {...file} />{/each}
          </ul>
        {/if}
        {#if ignored.length > 0}
          <h3 class="heading">Neither Tiled's files nor pictures, and left out</h3>
          <p class="muted">
            {ignored.slice(0, MOST_NAMED).join(', ')}
            {#if ignored.length > MOST_NAMED}and {ignored.length - MOST_NAMED} more{/if}
          </p>
        {/if}
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  :global(dialog.popup):has(.target) {
    width: 760px;
  }

  .target {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    padding: 16px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    text-align: center;
  }

  .target p {
    width: 100%;
  }

  .isHovered {
    border-color: var(--accent);
    background: var(--selected);
  }

  .plan {
    max-height: 28vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: 4px;
  }

  h3:not(:first-child) {
    margin-top: 14px;
  }
</style>
