<script lang="ts">
  import { depthKey, hasFloors } from '../../play/depth';
  import { capitalize } from '../../text/phrasebook';
  import { countsMoves, featuresOf } from '../features';
  import type { Run } from '../run.svelte';
  import Sprite from '../Sprite.svelte';
  import { termFor } from '../words';
  import Meter from './Meter.svelte';
  import Moves from './Moves.svelte';
  import Statuses from './Statuses.svelte';

  const { run }: { run: Run } = $props();

  const { say } = $derived(run);
  const { hero, gauges, level, depth, floorsCleared, turn } = $derived(run.view);
  const bars = $derived(gauges.filter(({ max }) => max !== undefined));
  const counts = $derived(
    gauges.filter(({ max }) => max === undefined).map(({ label, value }) => [label, value]),
  );
  const { creatures, hitPoints } = $derived(featuresOf(run.game));
  const isCounted = $derived(run.view && countsMoves(run.game.content, run.world.level));
  const showsHero = $derived(hitPoints || !isCounted || hero.statuses!.length > 0);
  const facts = $derived([...(creatures ? hero.facts : []), ...counts]);
  const mode = $derived(
    run.isTest
      ? `${say('testRun')} · ${say('notSaved')}`
      : termFor(say, 'difficulty', run.choices.difficulty),
  );
  const here = $derived(run.view && run.world.level);
  const countsFloors = $derived(
    hasFloors(run.game.content, here) || Object.hasOwn(run.game.content.text, 'floorsCleared'),
  );
  const headingKey = $derived(depthKey(run.game.content, 'dungeonLevel', here));
  const heading = $derived(say(headingKey, { depth, level }));
  const when = $derived([say('turnCount', { turn }), ...(run.view.isNight ? [say('night')] : [])]);
</script>

<section class="hud" aria-label={run.choices.name}>
  {#if showsHero}<div class="hero">
      <Sprite {...hero.sprite!} />
      <div>
        <div class="who">
          <p class="line"><strong>{run.choices.name}</strong> <span class="hint">{mode}</span></p>
          <Statuses statuses={hero.statuses!} />
        </div>
        {#if hitPoints}<Meter label={say('hp')} {...hero.health!} />{/if}
      </div>
    </div>{/if}
  {#if isCounted}<Moves {run} />{:else}<div class="place">
      <p class="depth">{heading}</p>
      <p class="hint when">
        {#if headingKey === 'dungeonLevel'}<span class="line">{capitalize(level)}</span> ·{/if}
        {when.join(' · ')}
      </p>
      {#if countsFloors}<p class="hint">{say('floorsCleared', { count: floorsCleared })}</p>{/if}
    </div>{/if}
  {#if bars.length > 0}
    <div class="bars">
      {#each bars as bar, index (index)}<Meter {...bar} color={bar.color ?? '#8ec9f0'} />{/each}
    </div>
  {/if}
  {#if facts.length > 0}<dl>
      {#each facts as [label, value], index (index)}
        <div>
          <dt class="hint">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>{/if}
</section>

<style>
  .hud {
    display: grid;
    grid-area: hud;
    grid-template-columns: minmax(min(60%, 13.5em), 1fr) fit-content(45%);
    gap: 0.3em 1em;
    padding: 0.5em 0.8em;
  }
  .hero {
    --size: 2.8em;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
  }
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .place {
    min-width: 0;
    line-height: 1.25;
  }
  /* A long name is cut short, and the turn never is. */
  .when {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
  .depth {
    color: var(--gold);
    font: 600 1.1em/1.3 var(--serif);
  }
  /* Statuses share the name's line, so that the map does not jump when one comes or goes. */
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
  }
  .bars {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
  }
  .bars > :global(*) {
    flex: auto;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 0 0.5em;
  }
  dl div {
    display: flex;
    align-items: baseline;
    gap: 0.35em;
  }
  dd {
    font-weight: 700;
  }
  @container player (max-width: 420px) {
    .depth {
      font-size: 0.95em;
    }
  }
  @container player (min-width: 720px) or ((min-width: 540px) and (max-height: 420px)) {
    .hud {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.8em;
      /* However many stats a game has, the log and the toolbar stay on the screen. */
      max-height: calc(100cqh - 9.5em);
      padding: 1em;
      overflow: hidden auto;
    }
    .place {
      order: -1;
    }
    .depth {
      font-size: 1.4em;
    }
    dl div {
      display: block;
    }
  }
  @container player (min-width: 540px) and (max-height: 420px) {
    .hud {
      gap: 0.3em;
      padding: 0.4em 0.8em;
    }
    .depth {
      font-size: 1.1em;
    }
    dl div {
      display: flex;
    }
  }
</style>
