<script lang="ts">
  import { lookOf } from '../../render/looks';
  import { capitalize } from '../../text/phrasebook';
  import type { StatusBadge } from '../cards';
  import { getPlayable } from '../playable-game';
  import Sprite from '../Sprite.svelte';

  const { statuses }: { statuses: StatusBadge[] } = $props();

  const { say } = getPlayable();
</script>

<span class="statuses">
  {#each statuses as { look, turnsLeft, stacks } (look)}
    <span
      class="status"
      title={look.description}
      style:border-color={lookOf(look, 'statuses').color}
    >
      <Sprite of={look} kind="statuses" />
      {capitalize(look.name)}{stacks > 1 ? ` ×${stacks}` : ''}
      {#if turnsLeft !== null}<span class="hint">
          {say('turnsLeft', { count: turnsLeft })}
        </span>{/if}
    </span>
  {/each}
</span>

<style>
  .statuses {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .status {
    --size: 1.1em;
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0 0.55em 0 0.4em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.87em;
  }
</style>
