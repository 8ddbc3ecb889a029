<script lang="ts">
  import { Sheets } from '../../render/sheets';
  import LevelPicture from '../ui/LevelPicture.svelte';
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
{/if}
