<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import Shapes from '@lucide/svelte/icons/shapes';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import { FORMAT } from '../../../engine';
  import { completeObject, type ObjectClass } from '../../../model/level-map';
  import { memoizeOne } from '../../../model/memoize';
  import { fixtureTile } from '../../../render/dressing';
  import { drawDungeonTile, loadDungeonSheet } from '../../../render/dungeon-sheet';
  import type { Appearance } from '../../../render/looks';
  import type { Editor } from '../editor';
  import { CLASS_OF_KIND, type Placeable } from '../game-objects';
  import Sprite from '../../ui/Sprite.svelte';
  import Swatch from './Swatch.svelte';

  const { editor }: { editor: Editor } = $props();
  const { project, session } = $derived(editor);
  const FIXTURES = (Object.keys(FORMAT.objects) as ObjectClass[]).flatMap((name) => {
    const blank = completeObject(FORMAT, name, { id: 0, x: 0, y: 0 });
    const tile = fixtureTile(blank, () => false);
    return tile === undefined ? [] : { name, tile };
  });
  const KINDS = [
    ['monsters', 'Monsters'],
    ['items', 'Items'],
    ['npcs', 'Characters'],
  ] as const;
  const MOST_SHOWN = 60;
  const { compare } = new Intl.Collator();
  let search = $state('');

  /** Most edits change no id, and sorting thousands at each key would be felt. */
  const sorted = memoizeOne((ids: readonly string[]) => ids.toSorted(compare));

  const groups = $derived(
    KINDS.map(([kind, title]) => {
      const { catalog, content } = project.checked;
      const looks: Record<string, Appearance> = content[kind];
      const wanted = search.toLowerCase();
      const isWanted = (id: string) => `${id} ${looks[id]?.name}`.toLowerCase().includes(wanted);
      const all = sorted(catalog.idsOf(kind));
      return { kind, title, looks, found: wanted ? all.filter(isWanted) : all };
    }),
  );

  const swatch = (what: Placeable) => ({
    name: what.ref ?? what.class,
    isChosen:
      session.tool === 'place' &&
      session.placing.class === what.class &&
      session.placing.ref === what.ref,
    onclick() {
      session.placing = what;
      session.chooseTool('place');
    },
  });

  const drawing = (tile: number) => (canvas: HTMLCanvasElement) => {
    void loadDungeonSheet().then(() =>
      drawDungeonTile(canvas.getContext('2d')!, tile, { x: 0, y: 0, width: 32, height: 32 }),
    );
  };
</script>

<div class="swatches">
  {#each FIXTURES as { name, tile } (name)}
    <Swatch {...swatch({ class: name })}>
      <canvas width="32" height="32" aria-hidden="true" {@attach drawing(tile)}></canvas>
    </Swatch>
  {/each}
  <Swatch {...swatch({ class: 'area' })}><SquareDashed size={24} color="#b8c0d8" /></Swatch>
  <Swatch {...swatch({ class: 'path' })}><Route size={24} color="#b8c0d8" /></Swatch>
  {#each Object.keys(project.format.own?.objects ?? {}) as name (name)}
    <Swatch {...swatch({ class: name })}><Shapes size={24} color="#b8c0d8" /></Swatch>
  {/each}
</div>
<input
  type="search"
  aria-label="Search monsters, items and characters"
  placeholder="Search…"
  data-own-undo
  bind:value={search}
/>
{#each groups.filter(({ found }) => found.length > 0) as { kind, title, looks, found } (kind)}
  <h3 class="heading">{title}</h3>
  <div class="swatches">
    {#each found.slice(0, MOST_SHOWN) as ref (ref)}
      {const look = $derived(looks[ref])}
      <Swatch {...swatch({ class: CLASS_OF_KIND[kind], ref })}>
        {#if look}<Sprite of={look} {kind} size={32} />{/if}
      </Swatch>
    {/each}
  </div>
  {#if found.length > MOST_SHOWN}<p class="muted">
      {found.length - MOST_SHOWN} more. Search to find them.
    </p>{/if}
{/each}

<style>
  canvas {
    image-rendering: pixelated;
  }

  h3,
  p {
    padding: 0 4px;
  }
</style>
