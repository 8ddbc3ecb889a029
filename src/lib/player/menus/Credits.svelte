<script lang="ts">
  import { getPlayable } from '../playable-game';
  import Panel from '../Panel.svelte';

  const { onleave }: { onleave: () => void } = $props();

  const { content, say } = getPlayable();
</script>

<Panel title={say('credits')} leave={say('back')} {onleave}>
  {#if content.credits}<p class="own">{content.credits}</p>{/if}
  <p>
    <a href="https://game-icons.net" target="_blank" rel="noreferrer">{say('iconCredit')}</a>
    <span class="hint">{say('iconArtists')}</span>
  </p>
  <p>{say('madeWith')}</p>
  {#if content.editable}<p>{say('editableNote')}</p>{/if}
</Panel>

<style>
  .own {
    font: 1.1em/1.45 var(--serif);
    white-space: pre-line;
  }
  a {
    display: block;
    color: var(--gold);
  }
</style>
