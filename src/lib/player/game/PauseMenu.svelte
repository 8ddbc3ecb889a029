<!-- Switches, keys and the way out, for the side view and for battles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Keys from '../menus/Keys.svelte';
  import Panel from '../Panel.svelte';
  import { preferences, toggle } from '../preferences.svelte';
  import { SaveAndQuit } from '../save-and-quit';
  import { textOfLine } from '../log.svelte';
  import type { Run } from '../run.svelte';
  import { sideHelp } from '../side/input';

  interface Props {
    run: Run;
    oninventory?: () => void;
    onquit: () => void;
    onleave: () => void;
  }

  const { run, oninventory, onquit, onleave }: Props = $props();

  const { say } = $derived(run);
  const { content } = $derived(run.game);
  const saveAndQuit = untrack(() => new SaveAndQuit(run, onquit));
  const switches = $derived(
    content.battle.timing ? (['sound', 'timing'] as const) : (['sound'] as const),
  );

  let isRebinding = $state(false);

  function restart(): void {
    run.act({ type: 'restart' });
    onleave();
  }
</script>

{#if isRebinding}<Keys onleave={() => (isRebinding = false)} />{:else}
  <Panel title={say('menu')} leave={say('close')} {onleave}>
    <ul>
      {#if oninventory}<li>
          <button data-row onclick={oninventory}>{say('inventory')}</button>
        </li>{/if}
      {#each switches as name (name)}
        <li>
          <button data-row aria-pressed={preferences[name]} onclick={() => toggle(name)}>
            {say(name)}: <strong>{say(preferences[name] ? 'yes' : 'no')}</strong>
          </button>
        </li>
      {/each}
      <li><button data-row onclick={() => (isRebinding = true)}>{say('changeKeys')}</button></li>
      {#if run.view.canRestart}<li>
          <button data-row onclick={restart}>{say('restart')}</button>
        </li>{/if}
      <li>
        <button data-row onclick={() => saveAndQuit.quit()}>
          {say(run.isTest ? 'quitTest' : 'quit')}
        </button>
      </li>
    </ul>
    {#if run.world.isSideView}<p>{sideHelp(run.game)}</p>
      <p>{say('helpPad')}</p>{/if}
    {#if content.battle.timing}<p>{say('helpTiming')}</p>{/if}
    <h3>{say('log')}</h3>
    <div class="hint">
      {#each run.log.lines.slice(-8) as line (line.id)}<p>{textOfLine(line)}</p>{/each}
    </div>
  </Panel>{/if}

<style>
  ul {
    display: grid;
    gap: 0.5em;
  }
  button {
    width: 100%;
    text-align: left;
  }
</style>
