<script lang="ts">
  import { BOT_NAMES, BOTS } from '../../analysis/bots/skills';
  import { canBotsPlay, describeStuck } from '../../analysis/simulate/rates';
  import { neverUsedIn } from '../../analysis/simulate/report';
  import { counted } from '../../text/grammar';
  import { uncapitalize } from '../../text/phrasebook';
  import { Preference } from '../ui/preference.svelte';
  import JobProgress from '../workers/JobProgress.svelte';
  import Card from './Card.svelte';
  import Compare from './Compare.svelte';
  import EndMaps from './EndMaps.svelte';
  import Health from './Health.svelte';
  import Ledger from './Ledger.svelte';
  import { useBalance } from './live-balance.svelte';
  import Rates from './Rates.svelte';
  import Runs from './Runs.svelte';
  import Survival from './Survival.svelte';
  import Things from './Things.svelte';
  import TunePanel from './TunePanel.svelte';
  import { BOTS_NOT_PEOPLE } from './words';
  import WorthChart from './WorthChart.svelte';

  const RUN_COUNTS = [50, 100, 400, 1000];

  const live = useBalance();
  const runs = new Preference('balance-runs', 100);
  const { series, choices } = $derived(live);
  const { totals } = $derived(series);
  const deaths = $derived(totals.runs - totals.wins - totals.stuck);
  const firstStuck = $derived(series.runs.find(({ outcome }) => outcome === 'stuck'));
</script>

<header class="bar">
  <h2>Balance</h2>
  <div class="grow">
    <JobProgress job={live.scheduler} label="Runs played">{BOTS_NOT_PEOPLE}</JobProgress>
  </div>
  <label title="Keeps the win rate in the top bar and beside forms up to date">
    <input type="checkbox" bind:checked={live.whileEditing.value} /> Play while I edit
  </label>
  <select aria-label="Bot" title={BOTS[live.bot].help} bind:value={live.bot}>
    {#each BOT_NAMES as name (name)}<option value={name}>{name} bot</option>{/each}
  </select>
  <select aria-label="Runs of each" bind:value={runs.value}>
    {#each RUN_COUNTS as count (count)}<option value={count}>{count} runs</option>{/each}
  </select>
</header>

{#if live.isBlocked}
  <p class="empty">Bots play once the errors below are mended.</p>
{:else}
  <div class="page" aria-busy={live.scheduler.isBusy}>
    {#if !canBotsPlay(totals)}
      <section class="stuck" aria-label="Stuck bots">
        <h3 class="warning">Bots cannot play this game on {choices.difficulty}</h3>
        <p>
          {describeStuck(totals)} Either it cannot be won from there, or it asks for something that bots
          do not do. A stuck run is no loss, so there is no win rate.
        </p>
        {#if firstStuck}
          <button class="button" onclick={() => live.watch(series, firstStuck.seed)}>
            Watch a stuck run
          </button>
        {/if}
      </section>
    {/if}
    <div class="cards top">
      <Card
        title={live.isEndless ? 'Depth reached' : 'Win rate'}
        note="The {live.bot} bot {uncapitalize(BOTS[live.bot].help)}"
      >
        <Rates runs={runs.value} />
      </Card>
      <Card
        title="Tune"
        note="Searches for values that give the win rate or the survival you want."
      >
        <TunePanel />
      </Card>
    </div>
    <h3>
      On {choices.difficulty}{choices.hero === undefined ? '' : `, as ${choices.hero}`}
      <span class="muted">
        {counted(totals.runs, 'run')}: {totals.wins} won, {deaths} died, {totals.stuck} stuck
      </span>
    </h3>
    <div class="cards">
      <Card
        title="Changes"
        note="Pick a snapshot to see how your edits since then have changed the win rate."
      >
        <Compare />
      </Card>
      <Card
        title="Survival by depth"
        note="The share of runs that reach each depth. Those in red die there."
      >
        <Survival {totals} />
      </Card>
      <Card
        title="Hit points over time"
        note="The hero’s average, over the runs that last so long."
      >
        <Health {totals} />
      </Card>
      <Card title="What killed the hero">
        <Things
          counts={Object.entries(totals.killers)}
          of={deaths}
          none="The hero has not died in any run."
        />
      </Card>
      <Card
        title="Items never used"
        note="Items that bots carried but never used, with the share of runs that had one."
      >
        <Things
          counts={neverUsedIn(totals).map((item) => [item, totals.had[item]!])}
          of={totals.runs}
          none="Every item that a bot had was used, worn or spent in some run."
        />
      </Card>
      <EndMaps {series} outcome="stuck" />
      <EndMaps {series} outcome="dead" />
    </div>
    <Card
      title="Monsters by depth"
      note="What each monster costs the hero. The harm that its statuses, summons and terrain do is included."
    >
      <Ledger {series} />
    </Card>
    <Card
      title="What things are worth"
      note="Each run is played again with one monster harmless, or one item useless."
    >
      <WorthChart />
    </Card>
    <Card title="Runs" note="Click one to watch it."><Runs {series} /></Card>
  </div>
{/if}

<style>
  header {
    flex-wrap: wrap;
    gap: 4px 10px;
  }

  header .grow {
    min-width: 230px;
  }

  h2 {
    font-size: 14px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 2px;
    white-space: nowrap;
  }

  .page {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 12px;
    overflow: auto;
  }

  .stuck {
    display: grid;
    justify-items: start;
    gap: 8px;
    padding: 12px;
    border: 1px solid var(--warning);
    border-radius: 8px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 12px;
  }

  h3 {
    font: 600 18px var(--display);
  }

  h3 span {
    margin-left: 8px;
    font: 13px var(--font);
  }
</style>
