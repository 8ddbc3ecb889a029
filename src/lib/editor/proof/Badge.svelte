<!-- Whether the game can be won. When it cannot, a click goes to the place. -->
<script lang="ts">
  import RateBadge from '../balance/RateBadge.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProof } from './live-proof.svelte';

  const panes = usePanes();
  const live = useProof();
  const { tone, title, cause, about } = $derived(live.summary);
  const isLost = $derived(tone === 'error');

  function showProof(): void {
    if (about) live.wanted = about.variant;
    panes.open({ type: 'proof' });
  }

  function onclick(): void {
    if (isLost && cause?.place) live.show(cause.place);
    else showProof();
  }
</script>

<button
  class={['verdict button quiet', { unfinished: live.isBusy }]}
  data-testid="verdict"
  title={cause?.text ?? 'Show the walkthrough'}
  aria-busy={live.isVerdictStale && !live.isBlocked}
  style:--tone="var(--{tone})"
  {onclick}
>
  <span class="light"></span>
  <span class="words">{title}{isLost ? `: ${cause?.text}` : ''}</span>
</button>
{#if !isLost}
  <RateBadge />
{:else if about?.proof?.repairs.length}
  <button class="repair button" onclick={showProof}>Repair…</button>
{/if}

<style>
  /* It takes only the room that is left, so a long cause never cuts the game's title short. */
  .verdict {
    flex: 1000 1 0;
    height: auto;
    min-height: var(--control);
    min-width: 96px;
    max-width: max-content;
    color: var(--tone);
  }

  /* The bar has room for a second line, and a cause is a whole sentence. */
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 15px;
    white-space: normal;
  }

  .repair {
    flex: none;
    margin-right: 8px;
  }

  .light {
    flex: none;
    width: 10px;
    height: 10px;
    border: 2px solid var(--tone);
    border-radius: 50%;
    background: var(--tone);
  }

  .unfinished .light {
    background: none;
  }
</style>
