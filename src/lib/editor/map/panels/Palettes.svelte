<script lang="ts">
  import { Tabs } from 'bits-ui';
  import type { Editor } from '../editor';
  import Inspector from './Inspector.svelte';
  import ObjectPalette from './ObjectPalette.svelte';
  import Swatch from './Swatch.svelte';
  import TilePalette from './TilePalette.svelte';
  import TilePicture from './TilePicture.svelte';

  const { editor }: { editor: Editor } = $props();
  const { open, session } = $derived(editor);
</script>

<div class="palettes">
  <Tabs.Root bind:value={session.palette}>
    <Tabs.List aria-label="Palettes">
      <Tabs.Trigger value="terrain">Autotiles</Tabs.Trigger>
      <Tabs.Trigger value="tiles">Tiles</Tabs.Trigger>
      <Tabs.Trigger value="objects">Objects</Tabs.Trigger>
    </Tabs.List>
    <Tabs.Content value="terrain" tabindex={-1}>
      <div class="swatches">
        {#each session.terrains as terrain (terrain.key)}
          {const isChosen = $derived(
            session.usesTerrain && !session.isOnObjects && session.terrain === terrain,
          )}
          <Swatch name={terrain.name} {isChosen} onclick={() => session.chooseTerrain(terrain)}>
            <TilePicture picture={open.painter?.pictureOf(terrain.gid)} />
          </Swatch>
        {/each}
      </div>
      <p class="muted">
        {session.terrains.length > 0
          ? 'These tiles join up by themselves. They work with the brush, fill, line and rectangle.'
          : 'This map’s tilesets have no autotiles. Add the built-in tileset under Tiles, or make a terrain set in Tiled.'}
      </p>
    </Tabs.Content>
    <Tabs.Content value="tiles" tabindex={-1}>
      {#if session.palette === 'tiles'}<TilePalette {editor} />{/if}
    </Tabs.Content>
    <Tabs.Content value="objects" tabindex={-1}>
      {#if session.selected.length > 0}<Inspector {editor} />{/if}
      {#if session.palette === 'objects'}<ObjectPalette {editor} />{/if}
    </Tabs.Content>
  </Tabs.Root>
</div>

<style>
  .palettes,
  .palettes :global([data-tabs-root]) {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .palettes :global {
    [role='tablist'] {
      display: flex;
      border-block: 1px solid var(--line);
    }

    [role='tab'] {
      flex: 1;
      height: 30px;
      color: var(--muted);
      text-align: center;
    }

    [role='tab'][aria-selected='true'] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--text);
    }

    [role='tabpanel']:not([hidden]) {
      display: flex;
      flex: 1;
      flex-direction: column;
      gap: 6px;
      min-height: 0;
      padding: 6px;
      overflow: auto;
    }

    .swatches {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
      gap: 2px;
    }
  }

  p {
    padding: 0 4px;
    font-size: 12px;
  }
</style>
