<!-- Cuts a sheet into frames, strings them into animations, and fits the boxes. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { prefersReducedMotion } from 'svelte/motion';
  import { own, type Data, type KeyPath } from '../../model/data';
  import { USUAL_ANIMATIONS } from '../../model/definitions/sprites';
  import { framesAlong, lengthOf } from '../../model/sheet';
  import { idFromName } from '../../model/ids';
  import { YamlForm } from '../form/yaml-form';
  import { icons } from '../icons.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { sideFor } from './cutting';
  import ImportSheet from './ImportSheet.svelte';
  import type { SheetFields } from './sheet-import';
  import SheetFrames from './SheetFrames.svelte';
  import SpriteStage from './SpriteStage.svelte';

  const { id }: { id: string } = $props();
  const project = useProject();
  const uid = $props.id();

  const sprite = $derived(project.checked.content.sprites[id]!);
  const sheet = $derived(icons.sheets.get(id));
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

  function removeOwn(path: KeyPath): void {
    if (form().shown(path).isOwn) form().remove(path);
  }

  /** Times that are written out must stay beside their frames. */
  function removeFrame(index: number): void {
    const { frames, times } = animation!;
    const path = ['animations', name, 'times'];
    project.asOneStep(
      `Remove a frame of ${name}`,
      { type: 'definition', kind: 'sprites', id },
      () => {
        if (form().shown(path).isOwn) set(path, times.toSpliced(index, 1));
        setFrames(frames.toSpliced(index, 1));
      },
    );
  }

  function useSheet({ picture, atlas, frame }: SheetFields): void {
    const isFirst = sprite.picture === undefined;
    const isSame = sprite.picture === picture && sprite.atlas === atlas;
    set(['picture'], picture);
    if (atlas) set(['atlas'], atlas);
    else removeOwn(['atlas']);
    if (frame && isFirst) set(['frame'], frame);
    // The new file says how it is cut.
    if (!frame && !isSame) for (const key of ['frame', 'margin', 'spacing']) removeOwn([key]);
  }

  function cut(side: 'width' | 'height', { valueAsNumber: count }: HTMLInputElement): void {
    if (sheet && count >= 1)
      set(['frame', side], sideFor(sprite, sheet.image[side], Math.floor(count)));
  }

  function setGap(key: 'margin' | 'spacing', { valueAsNumber: pixels }: HTMLInputElement): void {
    if (pixels >= 0) set([key], Math.floor(pixels));
  }

  /** One speed takes the place of the frames' own times. */
  function setSpeed(fps: number): void {
    removeOwn(['animations', name, 'times']);
    form().set(['animations', name, 'fps'], fps, true);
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
    {sheet}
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
    {const isTimed = $derived(animation.times.length > 0 && animation.frames.length > 0)}
    <div class="row" role="group" aria-label="Frames of {name}">
      <span class="muted">Frames</span>
      {#each animation.frames as frame, index (index)}
        <button class="button" aria-label="Remove frame {frame}" onclick={() => removeFrame(index)}>
          {frame}
          {#if animation.times[index]}<small class="muted">{animation.times[index]} ms</small>{/if}
          <X size={12} />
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
          value={isTimed ? (1000 * animation.frames.length) / lengthOf(animation) : animation.fps}
          oninput={(event) => setSpeed(event.currentTarget.valueAsNumber)}
        />
        {isTimed ? 'As timed' : `${animation.fps} a second`}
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
    <ImportSheet replaces={[sprite.picture, sprite.atlas]} onimport={useSheet}>
      Import a sheet…
    </ImportSheet>
  </div>
  {#if sheet}
    {#if !sheet.cuts}
      <div class="cutting">
        {#each [['Columns', 'width'], ['Rows', 'height']] as const as [label, side] (side)}
          <label>
            <span class="muted">{label}</span>
            <input
              type="number"
              min="1"
              value={framesAlong(sprite, sheet.image, side)}
              oninput={(event) => cut(side, event.currentTarget)}
            />
          </label>
        {/each}
        {#each [['Margin', 'margin'], ['Spacing', 'spacing']] as const as [label, key] (key)}
          <label>
            <span class="muted">{label}</span>
            <input
              type="number"
              min="0"
              value={sprite[key] ?? 0}
              oninput={(event) => setGap(key, event.currentTarget)}
            />
          </label>
        {/each}
      </div>
    {/if}
    <SheetFrames
      sheet={{ ...sheet, sprite }}
      used={animation?.frames ?? []}
      onpick={(frame) => setFrames([...(animation?.frames ?? []), frame])}
    >
      Click a frame to add it to “{name}”.
    </SheetFrames>
  {:else}
    <p class="muted">
      Import a picture with its frames side by side, an Aseprite file, or a packed picture together
      with its JSON.
    </p>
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

  .cutting {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  .cutting input {
    width: 100%;
  }

  [type='range'] {
    width: 60px;
  }

  form input {
    width: 160px;
  }
</style>
