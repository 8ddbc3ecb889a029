<!-- What a tester may do to the running game. Any of it makes the run a test. -->
<script lang="ts">
  import { testCommand } from '../../replay/commands';
  import { ENDLESS } from '../../model/definitions/game';
  import type { Run } from '../../player/run.svelte';
  import RefPicker from '../form/controls/RefPicker.svelte';
  import Picker from '../ui/Picker.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { run, ondone }: { run: Run; ondone: () => void } = $props();
  const project = useProject();
  const { story, isInvulnerable = false } = $derived(run.view && { ...run.world.state });
  const flags = $derived(run.view && Object.entries(story));

  /** An endless level offers this many of its floors. */
  const MOST_FLOORS = 50;

  const destinations = () =>
    run.game.content.levels.flatMap(({ id, map, floors }) => {
      const length = map === undefined ? (floors === ENDLESS ? MOST_FLOORS : floors) : 1;
      return Array.from({ length }, (_, index) => ({
        value: length > 1 ? `${id} ${index + 1}` : id,
        detail: map ?? `generated floor ${index + 1}`,
      }));
    });

  function go(destination: string) {
    const [level, floor = 1] = destination.split(' ');
    command('go', level, Number(floor));
  }

  const command = (...parts: Parameters<typeof testCommand>) => run.act(testCommand(...parts));

  function onCloseAutoFocus(event: Event) {
    event.preventDefault();
    ondone();
  }
</script>

<fieldset aria-label="Test panel" disabled={run.view.outcome !== 'playing'}>
  <button
    class="button"
    aria-pressed={isInvulnerable}
    onclick={() => (command('invulnerable', '', Number(!isInvulnerable)), ondone())}
  >
    Invulnerable
  </button>
  <button class="button" onclick={() => (command('reveal'), ondone())}>Reveal</button>
  <RefPicker to="monsters" class="button" {onCloseAutoFocus} onpick={(id) => command('spawn', id)}>
    Spawn…
  </RefPicker>
  <RefPicker to="items" class="button" {onCloseAutoFocus} onpick={(id) => command('give', id)}>
    Give…
  </RefPicker>
  <Picker
    of="flags"
    class="button"
    options={() => project.checked.catalog.idsOf('flags').map((value) => ({ value }))}
    onpick={(name) => command('flag', name)}
  >
    Set a flag…
  </Picker>
  <Picker of="levels" class="button" options={destinations} {onCloseAutoFocus} onpick={go}>
    Go to…
  </Picker>
  {#if flags.length > 0}
    <ul aria-label="Flags and counters">
      {#each flags as [name, value] (name)}
        <li>
          <label title="0 clears it">
            <code>{name}</code>
            <input
              type="number"
              min="0"
              {value}
              onchange={({ currentTarget }) =>
                command('flag', name, Math.max(0, Math.round(currentTarget.valueAsNumber) || 0))}
            />
          </label>
        </li>
      {/each}
    </ul>
  {/if}
</fieldset>

<style>
  fieldset,
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 6px 12px;
    border: 0;
  }

  ul {
    flex-basis: 100%;
    column-gap: 14px;
    max-height: 66px;
    overflow: auto;
  }

  input {
    width: 56px;
  }
</style>
