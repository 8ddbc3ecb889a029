<script lang="ts">
  import { hasFloors } from '../../play/depth';
  import { getPlayable } from '../playable-game';
  import { keyLabel, type Command } from '../keys';
  import { preferences } from '../preferences.svelte';
  import type { Run } from '../run.svelte';
  import { isTouchScreen } from '../touch';
  import { isOffered, labelOf } from './commands';

  interface Props {
    run: Run;
    oncommand: (command: Command) => void;
    onability: (id: string) => void;
  }

  const { run, oncommand, onability }: Props = $props();

  const { view } = $derived(run);
  const { say, content } = getPlayable();
  const isAudible =
    Object.keys(content.sounds).length > 0 || content.levels.some(({ music }) => music);
  const hasStairs = content.levels.length > 1 || hasFloors(content);
  const commands = $derived(
    (
      [
        ...(run.game.content.undo ? ['undo', 'restart'] : []),
        ...['pickUp', 'wait', 'rest', 'inventory', 'look', 'explore'],
        ...(hasStairs && isTouchScreen() ? ['toStairs', 'toUpstairs'] : []),
        ...['help', 'quit'],
        ...(isAudible ? ['sound'] : []),
        ...(run.game.content.undo ? [] : ['restart']),
        ...(view.offers.length > 0 ? ['trade'] : []),
      ] as Command[]
    ).filter((command) => isOffered(run, command)),
  );
  const isIdle = (command: Command): boolean =>
    command === 'sound' ? !preferences.sound : command === 'undo' && !run.canUndo;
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
      class={{ primary: command === 'trade', quiet: isIdle(command) }}
      aria-pressed={command === 'sound' ? preferences.sound : undefined}
      aria-keyshortcuts={keyLabel(command)}
      onclick={() => oncommand(command)}
    >
      <kbd aria-hidden="true">{keyLabel(command)}</kbd>{command === 'toStairs'
        ? say('stairs')
        : command === 'toUpstairs'
          ? say('upstairs')
          : labelOf(run, command)}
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
  .toolbar .quiet {
    border-style: dashed;
  }
  [aria-pressed='false'] {
    text-decoration: line-through;
  }
  @media (pointer: coarse) {
    .toolbar kbd {
      display: none;
    }
    .toolbar button {
      min-width: 4em;
    }
  }
</style>
