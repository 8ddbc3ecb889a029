<script lang="ts">
  import { isDataOnly } from '../../content/data-only';
  import { Sheets } from '../../render/sheets';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import Sprite from '../ui/Sprite.svelte';
  import type { Summary } from './summary';

  const { summary }: { summary: Summary } = $props();
  const { content, art, map } = $derived(summary);
</script>

{#if map}
  <LevelPicture
    {map}
    {content}
    sheets={new Sheets(content.sprites, art)}
    label="The first floor of {content.title || 'Untitled'}"
    closeUp={24}
  />
{:else if isDataOnly(content)}
  <div aria-hidden="true">
    {#each Object.entries(content.monsters).slice(0, 4) as [id, monster] (id)}
      <Sprite of={monster} kind="monsters" size={18} />
      <span class="clip">{monster.name}</span>
      <span>{monster.hp}</span>
      <span>{monster.damage}</span>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto auto;
    align-content: center;
    align-items: center;
    gap: 6px 12px;
    max-width: 220px;
    height: 100%;
    margin: auto;
    padding: 0 10px;
    color: #e9e5ef;
    font: 12px var(--mono);
  }
</style>
