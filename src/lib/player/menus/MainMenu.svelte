<script lang="ts" module>
  const MENUS = ['newGame', 'savedGames', 'highScores', 'keys', 'credits'] as const;

  export type Menu = (typeof MENUS)[number] | 'levels';
</script>

<script lang="ts">
  import { getPlayable } from '../playable-game';
  import { moveAmongRows, takeFocus } from '../focus';
  import Sprite from '../Sprite.svelte';

  interface Props {
    onpick: (menu: Menu) => void;
    /** Given once a game has been played. */
    onreplay?: () => void;
  }

  const { onpick, onreplay }: Props = $props();

  const playable = getPlayable();
  const { content, say, difficulties } = playable;
  const hasChoices =
    difficulties.length > 1 || content.settings.length + Object.keys(content.heroes).length > 0;
  // A level list is the game's table of scores, and also begins it if there is nothing to choose.
  const isKept = (menu: Menu): boolean =>
    menu !== 'highScores' && (menu !== 'newGame' || hasChoices);
  const menus: readonly Menu[] = content.levelList ? ['levels', ...MENUS.filter(isKept)] : MENUS;
  const cast = Object.values(content.monsters).filter((monster) => monster.icon ?? monster.sprite);
  const flanks = [cast.slice(0, 2), cast.slice(2).slice(-2)];
</script>

{#snippet flank(side: number)}
  <div class="flank">
    {#each flanks[side] as monster (monster)}<Sprite of={monster} kind="monsters" />{/each}
  </div>
{/snippet}

<div
  class="menu"
  role="dialog"
  aria-label={say('mainMenu')}
  tabindex="-1"
  onkeydown={moveAmongRows}
>
  <div class="cast">
    {@render flank(0)}
    <Sprite of={content.hero} kind="hero" />
    {@render flank(1)}
  </div>
  <h1>{content.title}</h1>
  {#if content.description}<p class="story">{playable.worded(content.description)}</p>{/if}
  <ul>
    {#each menus as menu, index (menu)}
      <li>
        <button
          data-row
          class={{ primary: index === 0 }}
          onclick={() => onpick(menu)}
          {@attach index === 0 && takeFocus}
        >
          {say(menu === 'levels' ? 'play' : menu)}
        </button>
      </li>
    {/each}
    {#if onreplay}
      <li><button data-row class="quiet" onclick={onreplay}>{say('saveReplay')}</button></li>
    {/if}
  </ul>
  <a class="hint" href="https://game-icons.net" target="_blank" rel="noreferrer">
    {say('iconCredit')}
  </a>
</div>

<style>
  .menu {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1.1em;
    overflow: auto;
    padding: 1.2em;
    text-align: center;
    background: var(--backdrop);
  }
  .cast {
    --size: clamp(4em, 16cqmin, 9em);
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
    gap: 1em;
    margin-top: auto;
    filter: drop-shadow(0 0 2em #ffb05466);
  }
  .flank {
    --size: clamp(2.2em, 8cqmin, 4.5em);
    display: flex;
    gap: 0.7em;
    opacity: 0.55;
  }
  .menu h1 {
    font-size: clamp(2.2em, 10cqmin, 5em);
    letter-spacing: 0.03em;
    text-shadow: 0 0.06em 0 #6b4318;
  }
  .story {
    max-width: 30em;
    color: var(--dim);
    font: italic 1.1em/1.45 var(--serif);
  }
  .menu ul {
    display: grid;
    gap: 0.6em;
    width: min(100%, 17em);
    margin-top: 0.8em;
  }
  .menu button {
    width: 100%;
    font-size: 1.1em;
  }
  a {
    margin-top: auto;
  }
  @container player (max-height: 640px) {
    .menu {
      gap: 0.6em;
      padding: 0.7em 1.2em;
    }
  }
  @container player (min-width: 540px) and (max-height: 520px) {
    .menu ul {
      display: flex;
      flex-wrap: wrap;
      width: min(100%, 44em);
      margin: 0;
    }
    li {
      flex: auto;
    }
  }
</style>
