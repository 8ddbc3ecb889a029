<!-- Whether the game can be won. When it cannot, a click goes to the place. -->
<script lang="ts">
  import RateBadge from '../balance/RateBadge.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProof } from './live-proof.svelte';
  import { verdictOf } from './verdict';

  const panes = usePanes();
  const live = useProof();
  const { tone, title, cause } = $derived(verdictOf(live));
  const isLost = $derived(tone === 'error');

  function onclick(): void {
    if (isLost && cause?.place) live.show(cause.place);
    else panes.open({ type: 'proof' });
  }
</script>

<button
  class={['button quiet', { unfinished: live.isStale && !live.isBlocked }]}
  data-testid="verdict"
  title={cause?.text ?? 'Show the walkthrough'}
  aria-busy={live.isVerdictStale && !live.isBlocked}
  style:--tone="var(--{tone})"
  {onclick}
>
  <span class="light"></span>
  <span class="clip">{title}{isLost ? `: ${cause?.text}` : ''}</span>
</button>
{#if !isLost}<RateBadge />{/if}

<style>
  /* It takes only the room that is left, so a long cause never cuts the game's title short. */
  button {
    flex: 1000 1 0;
    min-width: 96px;
    max-width: max-content;
    color: var(--tone);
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
