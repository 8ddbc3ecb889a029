<script lang="ts">
  import { getEdition } from '../edition';
  import { SHORTCUTS, type Command } from '../keys';
  import Panel from '../Panel.svelte';
  import type { View } from '../view';

  const { view, onleave }: { view: View; onleave: () => void } = $props();

  const { say } = getEdition();
  const pads = $derived(view.isFourWay ? [' 8 456 2 ', ' k h.l j '] : ['789456123', 'ykuh.lbjn']);
  const shortcuts = $derived(
    Object.entries(SHORTCUTS).filter(([command]) => command !== 'restart' || view.canRestart),
  );
</script>

<Panel title={say('help')} leave={say('close')} {onleave}>
  <p>{say(view.isFourWay ? 'helpMoveFour' : 'helpMove')}</p>
  <div class="pads">
    {#each pads as pad (pad)}
      <div class="pad">
        {#each pad as key, index (index)}<kbd style:visibility={key === ' ' ? 'hidden' : null}>
            {key}
          </kbd>{/each}
      </div>
    {/each}
  </div>
  <ul>
    {#each shortcuts as [command, key] (command)}
      <li><kbd>{key}</kbd> {say(command as Command)}</li>
    {/each}
  </ul>
  {#each view.abilities as { id, name, cost, description }, index (id)}
    <p>
      {#if index < 9}<kbd>{index + 1}</kbd>{/if} <strong>{name}</strong>
      <span class="hint">{cost}</span>
      {description}
    </p>
  {/each}
  <p>{say('helpMouse')}</p>
</Panel>

<style>
  .pads {
    display: flex;
    gap: 2em;
  }
  .pad {
    display: grid;
    grid-template-columns: repeat(3, 1.9em);
    gap: 0.2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
    gap: 0.4em 1em;
  }
</style>
