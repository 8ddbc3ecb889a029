<script lang="ts">
  import { getEdition } from '../edition';
  import { SHORTCUTS, type Command } from '../keys';
  import { preferences } from '../preferences.svelte';
  import type { View } from '../view';

  interface Props {
    view: View;
    /** A test run is never saved. */
    isTest: boolean;
    oncommand: (command: Command) => void;
    onability: (id: string) => void;
  }

  const { view, isTest, oncommand, onability }: Props = $props();

  const { say, content } = getEdition();
  const isAudible =
    Object.keys(content.sounds).length > 0 || content.levels.some(({ music }) => music);
  const ALWAYS = ['pickUp', 'wait', 'inventory', 'look', 'explore', 'help', 'quit'] as const;
  const commands = $derived<Command[]>([
    ...ALWAYS,
    ...(isAudible ? (['sound'] as const) : []),
    ...(view.canRestart ? (['restart'] as const) : []),
    ...(view.offers.length > 0 ? (['trade'] as const) : []),
  ]);
</script>

<div class="toolbar">
  {#each view.abilities as { id, name, description, cost, wait, isReady }, index (id)}
    <button
      class={isReady ? 'ability' : 'quiet'}
      title={description}
      aria-keyshortcuts={index < 9 ? `${index + 1}` : undefined}
      onclick={() => onability(id)}
    >
      {#if index < 9}<kbd aria-hidden="true">{index + 1}</kbd>{/if}{name}
      <span class="hint">{wait > 0 ? say('readyIn', { count: wait }) : cost}</span>
    </button>
  {/each}
  {#each commands as command (command)}
    <button
      class={{ primary: command === 'trade', quiet: command === 'sound' && !preferences.sound }}
      aria-pressed={command === 'sound' ? preferences.sound : undefined}
      aria-keyshortcuts={SHORTCUTS[command]}
      onclick={() => oncommand(command)}
    >
      <kbd aria-hidden="true">{SHORTCUTS[command]}</kbd>{say(
        command === 'quit' && isTest ? 'quitTest' : command,
      )}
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
  .toolbar .ability {
    border-color: #5f8db0;
    background: #5f8db033;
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
