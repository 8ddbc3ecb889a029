<script lang="ts">
  import { COMMANDS } from '../bindings';
  import { getPlayable } from '../playable-game';
  import { keyLabel, type Command } from '../keys';
  import Keys from '../menus/Keys.svelte';
  import Panel from '../Panel.svelte';
  import type { Run } from '../run.svelte';
  import { isTouchScreen } from '../touch';
  import { isOffered, labelOf } from './commands';

  const { run, onleave }: { run: Run; onleave: () => void } = $props();

  const { view } = $derived(run);
  const { say } = getPlayable();
  const PAD = ['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se'] as const;
  const pads = $derived([[...'789456123'], PAD.map((action) => keyLabel(action))]);
  const commands = $derived(
    (Object.keys(COMMANDS) as Command[]).filter((one) => isOffered(run, one)),
  );
  let isRebinding = $state(false);
</script>

{#if isRebinding}
  <Keys onleave={() => (isRebinding = false)} />
{:else}
  <Panel title={say('help')} leave={say('close')} {onleave}>
    {#if isTouchScreen()}<p>{say('helpTouch')}</p>{/if}
    {#each view.abilities as { id, name, cost, description }, index (id)}
      <p>
        {#if index < 9}<kbd>{index + 1}</kbd>{/if} <strong>{name}</strong>
        <span class="hint">{cost}</span>
        {description}
      </p>
    {/each}
    <p>{say(view.isFourWay ? 'helpMoveFour' : 'helpMove')}</p>
    <div class="pads">
      {#each pads as pad, index (index)}
        <div class="pad">
          {#each pad as key, place (place)}
            <kbd class={{ unused: view.isFourWay && PAD[place]!.length === 2 }}>{key}</kbd>
          {/each}
        </div>
      {/each}
      <button onclick={() => (isRebinding = true)}>{say('changeKeys')}</button>
    </div>
    <ul>
      {#each commands as command (command)}
        <li><kbd>{keyLabel(command)}</kbd> {labelOf(run, command)}</li>
      {/each}
    </ul>
    {#if !isTouchScreen()}<p>{say('helpMouse')}</p>{/if}
  </Panel>
{/if}

<style>
  .pads {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1em 2em;
  }
  .unused {
    visibility: hidden;
  }
  .pad {
    display: grid;
    grid-template-columns: repeat(3, minmax(1.9em, auto));
    gap: 0.2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
    gap: 0.4em 1em;
  }
</style>
