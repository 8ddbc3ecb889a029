<script lang="ts">
  import { depthKey } from '../../play/depth';
  import { types } from '../characters';
  import { moveAmongRows, takeFocus } from '../focus';
  import { claim, commandOf, isReserved, keyLabel } from '../keys';
  import type { Menu } from '../menus/MainMenu.svelte';
  import type { Run } from '../run.svelte';
  import { clockOf } from '../words';

  interface Props {
    run: Run;
    onagain: () => void;
    onleave: (menu?: Menu) => void;
  }

  const { run, onagain, onleave }: Props = $props();

  const again = keyLabel('restart');
  const { say } = $derived(run);
  const { content } = $derived(run.game);
  const { outcome, level, depth, turn } = $derived(run.view);
  /** A won game with a level list is played again from there. */
  const isDone = $derived(outcome === 'won' && content.levelList);
  const menus = $derived<Menu[]>(content.levelList ? ['levels'] : ['newGame', 'highScores']);
  const title = $derived(say(outcome === 'won' ? 'endWon' : 'endDead'));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const undo = run.canUndo && commandOf(event, 'grid', true) === 'undo' && (() => run.undo());
    const choice =
      event.key === 'Escape' ? onleave : types(event, again) ? !isDone && onagain : undo;
    if (!choice || isReserved(event)) return moveAmongRows(event);
    claim(event);
    choice();
  }
</script>

<!-- The focus goes to no button, so that a key still held from the last fight picks nothing. -->
<div class="ending" role="dialog" aria-label={title} tabindex="-1" {onkeydown} {@attach takeFocus}>
  <h2 class={outcome}>{title}</h2>
  {#if outcome === 'won' && content.ending}<p class="story">
      {run.world.worded(content.ending)}
    </p>{/if}
  {#if isDone}<p>{run.notice[0]}</p>{:else}<p>
      {run.world.isSideView
        ? say('endTime', { name: run.choices.name, time: clockOf(turn) })
        : say(depthKey(content, 'endSummary', run.world.level), {
            name: run.choices.name,
            level,
            depth,
            turn,
          })}
    </p>{/if}
  <ul>
    {#if run.canUndo}
      <li>
        <button data-row onclick={() => run.undo()}>
          <kbd aria-hidden="true">{keyLabel('undo')}</kbd>
          {say('undo')}
        </button>
      </li>
    {/if}
    {#if !isDone}<li>
        <button data-row class="primary" aria-keyshortcuts={again} onclick={onagain}>
          <kbd aria-hidden="true">{again}</kbd>
          {say('playAgain')}
        </button>
      </li>{/if}
    {#each menus as menu (menu)}
      <li>
        <button data-row class={{ primary: isDone }} onclick={() => onleave(menu)}>
          {say(menu)}
        </button>
      </li>
    {/each}
    <li><button data-row onclick={() => onleave()}>{say('mainMenu')}</button></li>
  </ul>
</div>

<style>
  .ending {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 0.8em;
    overflow: auto;
    padding: 1em;
    text-align: center;
    background: color-mix(in srgb, var(--night) 88%, transparent);
  }
  .ending h2 {
    font-size: clamp(1.8em, 8cqmin, 3.6em);
  }
  .ending .dead {
    color: var(--bad);
  }
  .story {
    max-width: 32em;
    font: italic 1.15em/1.45 var(--serif);
    white-space: pre-line;
  }
  ul {
    display: grid;
    gap: 0.5em;
    width: 14em;
  }
  button {
    width: 100%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .ending {
      animation: dusk 0.9s;
    }
  }
  @keyframes dusk {
    from {
      background: transparent;
    }
  }
</style>
