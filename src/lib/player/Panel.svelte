<!-- A titled page that fills its parent. Escape leaves it, and up and down move among its rows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { moveAmongRows, takeFocus } from './focus';
  import { claim, isReserved } from './keys';
  import { isTouchScreen } from './touch';

  interface Props {
    title: string;
    /** The label of the button that leaves it. */
    leave: string;
    onleave: () => void;
    children: Snippet;
  }

  const { title, leave, onleave, children }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Escape' && !isReserved(event)) {
      claim(event);
      onleave();
    } else if (!(event.target as Element).matches('input, select')) moveAmongRows(event);
  }

  function focusFirst(panel: HTMLElement): void {
    // A text field would bring up a phone's keyboard, over half of the page.
    const first = isTouchScreen() ? '[data-row]' : '[data-row], input:not([hidden])';
    takeFocus(panel.querySelector<HTMLElement>(first) ?? panel);
  }
</script>

<div class="panel" role="dialog" aria-label={title} tabindex="-1" {onkeydown} {@attach focusFirst}>
  <div class="page">
    <div class="top">
      <h2>{title}</h2>
      <button type="button" class="quiet" onclick={onleave}>{leave}</button>
    </div>
    {@render children()}
  </div>
</div>

<style>
  .panel {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: auto;
    padding: clamp(0.8em, 3cqw, 2em);
    background: var(--backdrop);
  }
  /* On a phone the map's share of the screen would show one row of a list. */
  @media (pointer: coarse) and (max-width: 480px) {
    .panel {
      position: fixed;
      z-index: 1;
    }
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    width: min(100%, 36em);
    margin: clamp(0em, 14cqh - 5em, 6em) auto auto;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--line);
  }
</style>
