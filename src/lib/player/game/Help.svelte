<script lang="ts">
  import { getEdition } from '../edition';
  import { SHORTCUTS, type Command } from '../keys';
  import Panel from '../Panel.svelte';

  const { onleave }: { onleave: () => void } = $props();

  const { say } = getEdition();
</script>

<Panel title={say('help')} leave={say('close')} {onleave}>
  <p>{say('helpMove')}</p>
  <div class="pads">
    {#each ['789456123', 'ykuh.lbjn'] as pad (pad)}
      <div class="pad">
        {#each pad as key (key)}<kbd>{key}</kbd>{/each}
      </div>
    {/each}
  </div>
  <ul>
    {#each Object.entries(SHORTCUTS) as [command, key] (command)}
      <li><kbd>{key}</kbd> {say(command as Command)}</li>
    {/each}
  </ul>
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
