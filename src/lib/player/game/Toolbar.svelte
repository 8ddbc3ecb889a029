<script lang="ts">
  import { getEdition } from '../edition';
  import { SHORTCUTS, type Command } from '../keys';

  const { canTrade, oncommand }: { canTrade: boolean; oncommand: (command: Command) => void } =
    $props();

  const { say } = getEdition();
  const ALWAYS = ['pickUp', 'wait', 'inventory', 'look', 'explore', 'help', 'quit'] as const;
  const commands = $derived<readonly Command[]>(canTrade ? [...ALWAYS, 'trade'] : ALWAYS);
</script>

<div class="toolbar">
  {#each commands as command (command)}
    <button
      class={{ primary: command === 'trade' }}
      aria-keyshortcuts={SHORTCUTS[command]}
      onclick={() => oncommand(command)}
    >
      <kbd aria-hidden="true">{SHORTCUTS[command]}</kbd>{say(command)}
    </button>
  {/each}
</div>

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    grid-area: toolbar;
    gap: 0.3em;
    padding: 0.5em 0.6em;
    border-top: 1px solid var(--line);
  }
  .toolbar button {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0.3em 0.5em;
    font-size: 0.85em;
  }
  @media (pointer: coarse) {
    .toolbar kbd {
      display: none;
    }
    .toolbar button {
      padding: 0.7em;
    }
  }
</style>
