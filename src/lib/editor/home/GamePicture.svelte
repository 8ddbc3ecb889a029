<script lang="ts">
  import type { Checked } from '../../content/checker';
  import { Sheets } from '../../render/sheets';
  import { firstFloorOf } from '../definition/first-floor';
  import LevelPicture from '../ui/LevelPicture.svelte';

  const { checked }: { checked: Checked } = $props();
  const { content } = $derived(checked);
  const map = $derived(firstFloorOf(checked, content.levels?.[0]));
</script>

{#if map}
  <LevelPicture
    {map}
    {content}
    sheets={new Sheets(content.sprites, checked.bundle.assets)}
    label="The first floor of {content.title || 'Untitled'}"
    closeUp={24}
  />
{/if}
