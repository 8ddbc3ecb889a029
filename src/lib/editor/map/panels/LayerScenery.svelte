<!-- How the chosen layer drifts, repeats, and comes and goes with the night. -->
<script lang="ts">
  import { timeOfLayer } from '../../../content/maps/scenery';
  import { pictureSize } from '../../../content/pictures';
  import type { ProjectFile } from '../../../content/files';
  import { baseName } from '../../../project/documents';
  import { propertyOf, relativePath } from '../../../tiled';
  import { addBackground, updateLayer, type Settings } from '../../../tiled/edit/layers';
  import { withProperty } from '../../../tiled/edit/objects';
  import ImportAsset from '../../import/ImportAsset.svelte';
  import { showsNumber } from '../../ui/shows-number';
  import type { Editor } from '../editor';

  const { editor }: { editor: Editor } = $props();
  const { open, session } = $derived(editor);
  const layer = $derived(session.layer?.layer);

  function change(settings: Settings, typing?: string): void {
    if (Object.values(settings).some((value) => Number.isNaN(value))) return;
    open.commit(`Change the layer ${layer!.name}`, updateLayer(open.saved, layer!.id, settings), {
      typing,
    });
  }

  function bringIn(path: string, file: ProjectFile): void {
    const id = open.saved.nextLayerId;
    const image = { source: relativePath(open.path, path), ...pictureSize(file) };
    open.commit(
      'Add a background',
      addBackground(open.saved, baseName(path).replace(/\.\w+$/, ''), image),
    );
    session.chooseLayer(id);
  }

  const NUMBERS = [
    { key: 'parallaxX', label: 'Parallax across', step: 0.05 },
    { key: 'parallaxY', label: 'Parallax down', step: 0.05 },
    { key: 'offsetY', label: 'Pixels down', step: 1 },
  ] as const;
</script>

<details open={layer?.kind === 'image'}>
  <summary class="muted">Backgrounds and parallax</summary>
  <div>
    {#if layer}
      {#each NUMBERS.filter(({ key }) => key !== 'offsetY' || layer.kind === 'image') as { key, label, step } (key)}
        <label
          title={key === 'offsetY'
            ? undefined
            : 'At 1 it moves with the map. Nearer 0, it seems further away.'}
        >
          {label}
          <input
            type="number"
            {step}
            {@attach showsNumber(layer[key])}
            oninput={(event) =>
              change({ [key]: event.currentTarget.valueAsNumber }, `${key} ${layer.id}`)}
          />
        </label>
      {/each}
      {#if layer.kind === 'image'}
        {#each [['repeatX', 'Repeats across'], ['repeatY', 'Repeats down']] as const as [key, label] (key)}
          <label>
            {label}
            <input
              type="checkbox"
              checked={layer[key]}
              onchange={(event) => change({ [key]: event.currentTarget.checked })}
            />
          </label>
        {/each}
      {/if}
      <label>
        Shows
        <select
          value={timeOfLayer(session.layer!) ?? ''}
          onchange={({ currentTarget: { value } }) =>
            change({
              properties: withProperty(
                layer.properties,
                'when',
                value ? propertyOf(value) : undefined,
              ),
            })}
        >
          <option value="">Always</option>
          <option value="day">By day</option>
          <option value="night">At night</option>
        </select>
      </label>
    {/if}
    <ImportAsset kind="pictures" folder="tilesets" onimport={bringIn}>
      Add a background…
    </ImportAsset>
  </div>
</details>

<style>
  details {
    flex: none;
    padding: 0 10px 6px;
  }

  summary {
    cursor: pointer;
  }

  div {
    display: grid;
    gap: 4px;
    padding-top: 4px;
  }

  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  [type='number'],
  select {
    width: 90px;
  }
</style>
