<!-- Cuts a sheet into frames, strings them into animations, and fits the boxes. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { ProjectFile } from '../../content/files';
  import { pictureSize } from '../../content/pictures';
  import { own, type Data, type KeyPath } from '../../model/data';
  import { USUAL_ANIMATIONS } from '../../model/definitions/sprites';
  import { idFromName } from '../../project/names';
  import { YamlForm } from '../form/yaml-form';
  import { icons } from '../icons.svelte';
  import ImportAsset from '../import/ImportAsset.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { likelyFrame } from './cutting';
  import SheetFrames from './SheetFrames.svelte';
  import SpriteStage from './SpriteStage.svelte';

  const { id }: { id: string } = $props();
  const project = useProject();
  const uid = $props.id();

  const sprite = $derived(project.checked.content.sprites[id]!);
  const image = $derived(icons.sheets.get(id)?.image);
  const names = $derived(Object.keys(sprite.animations));
  let picked = $state('');
  let isPlaying = $state(!prefersReducedMotion.current);
  const name = $derived(names.includes(picked) ? picked : (names[0] ?? 'idle'));
  const animation = $derived(own(sprite.animations, name));

  /** Made anew for each edit, since one may follow another within a step. */
  const form = (): YamlForm =>
    new YamlForm(project, project.checked.catalog.ofKind('sprites').get(id)!);
  const set = (path: KeyPath, value: Data): void => form().set(path, value);
  const setFrames = (frames: number[]): void => set(['animations', name, 'frames'], frames);

  function useSheet(path: string, file: ProjectFile): void {
    const size = pictureSize(file);
    const isFirst = sprite.picture === undefined;
    set(['picture'], path);
    if (size && isFirst) set(['frame'], likelyFrame(size));
  }

  function cut(side: 'width' | 'height', { valueAsNumber: count }: HTMLInputElement): void {
    if (image && count >= 1)
      set(['frame', side], Math.max(1, Math.floor(image[side] / Math.floor(count))));
  }

  function addAnimation(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    picked = idFromName(String(new FormData(event.currentTarget).get('name')));
    event.currentTarget.reset();
    if (picked !== '' && !names.includes(picked)) set(['animations', picked, 'frames'], []);
  }
</script>

<section aria-label="Sprite">
  <SpriteStage
    {sprite}
    {image}
    animation={name}
    {isPlaying}
    onbox={(key, box) => set([key], { ...box })}
  />
  <div class="row" role="group" aria-label="Animations">
    <IconButton
      icon={isPlaying ? Pause : Play}
      label={isPlaying ? 'Pause the animation' : 'Play the animation'}
      onclick={() => (isPlaying = !isPlaying)}
    />
    {#each names as one (one)}
      <button class="button" aria-pressed={one === name} onclick={() => (picked = one)}>
        {one}
      </button>
    {/each}
    <form onsubmit={addAnimation}>
      <input
        name="name"
        list={uid}
        aria-label="New animation"
        placeholder="New animation ⏎"
        autocomplete="off"
      />
      <datalist id={uid}>
        {#each USUAL_ANIMATIONS.filter((usual) => !names.includes(usual)) as usual (usual)}<option>
            {usual}
          </option>{/each}
      </datalist>
    </form>
  </div>
  {#if animation}
    <div class="row" role="group" aria-label="Frames of {name}">
      <span class="muted">Frames</span>
      {#each animation.frames as frame, index (index)}
        <button
          class="button"
          aria-label="Remove frame {frame}"
          onclick={() => setFrames(animation.frames.toSpliced(index, 1))}
        >
          {frame}<X size={12} />
        </button>
      {:else}
        <span class="muted">None yet. Click them on the sheet, in order.</span>
      {/each}
    </div>
    <div class="row">
      <label class="row grow">
        <span class="muted">Speed</span>
        <input
          class="grow"
          type="range"
          min="1"
          max="30"
          step="0.5"
          value={animation.fps}
          oninput={(event) =>
            form().set(['animations', name, 'fps'], event.currentTarget.valueAsNumber, true)}
        />
        {animation.fps} a second
      </label>
      <label class="row">
        <input
          type="checkbox"
          checked={animation.loop}
          onchange={(event) => set(['animations', name, 'loop'], event.currentTarget.checked)}
        /> Loops
      </label>
      <IconButton
        icon={Trash}
        label="Delete the animation {name}"
        disabled={!form().shown(['animations', name]).isOwn}
        onclick={() => form().remove(['animations', name])}
      />
    </div>
  {/if}
</section>

<section aria-label="Sheet">
  <div class="row">
    <h3 class="heading grow">Sheet</h3>
    {#each image ? ([['Columns', 'width'], ['Rows', 'height']] as const) : [] as [label, side] (side)}
      <label class="row">
        <span class="muted">{label}</span>
        <input
          type="number"
          min="1"
          value={Math.floor(image![side] / sprite.frame[side])}
          oninput={(event) => cut(side, event.currentTarget)}
        />
      </label>
    {/each}
    <ImportAsset kind="pictures" folder="sprites" onimport={useSheet}>Import a sheet…</ImportAsset>
  </div>
  {#if image}
    <SheetFrames
      {sprite}
      {image}
      used={animation?.frames ?? []}
      onpick={(frame) => setFrames([...(animation?.frames ?? []), frame])}
    />
    <p class="muted">Click a frame to add it to “{name}”.</p>
  {:else}
    <p class="muted">Import a PNG that has its frames side by side, or pick one in the form.</p>
  {/if}
</section>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  label.row {
    flex-wrap: nowrap;
  }

  [type='number'] {
    width: 52px;
  }

  [type='range'] {
    width: 60px;
  }

  form input {
    width: 140px;
  }
</style>
