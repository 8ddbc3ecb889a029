<script lang="ts">
  import { untrack } from 'svelte';
  import { pictureUrl } from '../../content/maps/tile-art';
  import { pictureRefusal } from '../../content/pictures';
  import { isPicture } from '../../content/files';
  import { baseName } from '../../project/documents';
  import { idFromName } from '../../model/ids';
  import { counted } from '../../text/grammar';
  import { createTileset, type Size } from '../../tiled';
  import PickFiles from '../import/PickFiles.svelte';
  import type { Picked } from '../import/picked';
  import { readBytes } from '../import/read-files';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { addSheet, type Picture } from './actions';
  import Grid from './Grid.svelte';
  import { Layout } from './layout';

  const { given, onclose }: { given?: Picture; onclose: () => void } = $props();
  const project = useProject();
  const panes = usePanes();

  const PREVIEW = { width: 580, height: 320 };
  const NUMBERS = [
    { key: 'tileWidth', label: 'Tile width', min: 1 },
    { key: 'tileHeight', label: 'Tile height', min: 1 },
    { key: 'margin', label: 'Margin', min: 0 },
    { key: 'spacing', label: 'Spacing', min: 0 },
  ] as const;

  let picture = $state.raw(untrack(() => given));
  let size = $state.raw<Required<Size> | 'unreadable'>();
  const cut = $state({ tileWidth: 16, tileHeight: 16, margin: 0, spacing: 0 });
  let name = $derived(baseName(picture?.path ?? '').replace(/\.[^.]*$/, ''));

  const ours = $derived([...project.files.keys()].filter(isPicture).sort());
  const fault = $derived(picture && pictureRefusal(picture.path, picture.file));
  const url = $derived(picture && pictureUrl(picture.path, () => picture!.file));
  const path = $derived(`tilesets/${idFromName(name)}.tsx`);
  const isTaken = $derived(project.files.has(path));
  const isValid = $derived(
    NUMBERS.every(({ key, min }) => Number.isInteger(cut[key]) && cut[key] >= min),
  );
  const sheet = $derived(
    typeof size === 'object' && isValid
      ? createTileset({ name: name.trim(), ...cut, image: { source: '', ...size } })
      : undefined,
  );
  const layout = $derived(sheet && new Layout(sheet));

  $effect(() => {
    size = undefined;
    if (!url) return;
    const image = new Image();
    image.onload = () => (size = { width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => (size = 'unreadable');
    image.src = url;
    return () => (image.onload = image.onerror = null);
  });

  async function choose([picked]: Picked[]) {
    const [path, file] = picked!;
    const bytes = await readBytes(file);
    if (bytes) picture = { path, file: { bytes } };
  }
</script>

<Dialog
  title="New tileset"
  action="Create"
  disabled={!!fault || !layout?.count || isTaken || idFromName(name) === ''}
  onsubmit={() => addSheet(project, panes, path, sheet!, picture!)}
  {onclose}
>
  <div class="row">
    <PickFiles accept="image/*" onpick={choose}>Choose a picture…</PickFiles>
    {#if ours.length > 0}
      <select
        class="grow"
        aria-label="A picture of the project"
        bind:value={
          () => (picture && ours.includes(picture.path) ? picture.path : ''),
          (path) => (picture = { path, file: project.files.get(path)! })
        }
      >
        <option value="" disabled>Or one of the project's</option>
        {#each ours as one (one)}<option>{one}</option>{/each}
      </select>
    {/if}
  </div>
  <div class="sheet" style:height="{PREVIEW.height}px">
    {#if typeof size === 'object'}
      {const { width, height } = $derived(size)}
      {const zoom = $derived(Math.min(PREVIEW.width / width, PREVIEW.height / height))}
      <svg role="img" aria-label="The sheet" viewBox="0 0 {width} {height}" style:--zoom={zoom}>
        <image href={url} {width} {height} />
        {#if layout}<Grid {layout} color="#f0b24b" />{/if}
      </svg>
    {/if}
  </div>
  <p
    class={fault || size === 'unreadable' || layout?.count === 0 ? 'error' : 'muted'}
    aria-live="polite"
  >
    {#if fault}
      {fault}
    {:else if size === 'unreadable'}
      {picture?.path} is not a picture, or it is damaged.
    {:else if !size}
      Choose a picture with tiles in rows and columns.
    {:else if !layout}
      Give each size as a whole number of pixels.
    {:else if layout.count === 0}
      No tile of that size fits in {size.width} × {size.height} pixels.
    {:else}
      {counted(layout.count, 'tile')}, {layout.columns} across and {layout.rows} down
    {/if}
  </p>
  <div class="row">
    {#each NUMBERS as { key, label, min } (key)}
      <label class="grow">
        {label} <input type="number" {min} required bind:value={cut[key]} />
      </label>
    {/each}
  </div>
  <label>Name <input bind:value={name} autocomplete="off" aria-invalid={isTaken} /></label>
  {#if isTaken}<p class="error"><code>{path}</code> is already there.</p>{/if}
</Dialog>

<style>
  :global(dialog.popup):has(.sheet) {
    width: 620px;
  }

  .row {
    display: flex;
    gap: 12px;
  }

  .sheet {
    border-radius: var(--radius);
    background: var(--stage);
  }

  svg {
    width: 100%;
    height: 100%;
    image-rendering: pixelated;
  }
</style>
