<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { TOOLS } from '../map/tools';
  import { TABLE_KEYS } from '../table/keys';
  import IconButton from '../ui/IconButton.svelte';
  import { useWorkspace } from './command';
  import { commandsOf } from './commands';

  const { onclose }: { onclose: () => void } = $props();
  let dialog: HTMLDialogElement;

  const GROUPS: Record<string, string[][]> = {
    Everywhere: commandsOf(useWorkspace()).flatMap(({ keys, label }) =>
      keys ? [[keys.slice(0, 2).join(', '), label]] : [],
    ),
    'In YAML': [
      ['Ctrl+click', 'Follow a reference'],
      ['Ctrl+Space', 'Complete a field or a value'],
      ['Ctrl+F', 'Find and replace in this file'],
      ['Ctrl+/', 'Comment or uncomment lines'],
      ['Alt+↑, Alt+↓', 'Move lines'],
      ['Esc then Tab', 'Leave the pane'],
    ],
    'In a table': TABLE_KEYS,
    'On a map': [
      ...Object.values(TOOLS).map(({ key, label }) => [key, label]),
      ['X, Y, Z, Shift+Z', 'Flip and turn the stamp'],
      ['D', 'Paint at random from the stamp'],
      ['Ctrl+X, Ctrl+C, Ctrl+V', 'Cut, copy and paste'],
      ['Ctrl+D, Delete', 'Duplicate or delete'],
      ['Ctrl+A, Esc', 'Select all or nothing'],
      ['Page Up, Page Down', 'Choose another layer'],
      ['+, -, 0', 'Zoom in, out or to fit'],
      ['Ctrl+G', 'Show the grid'],
      ['G', 'Play from the pointer'],
      ['Arrows, Enter', 'Move the cursor and use the tool'],
    ],
  };

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class="popup" aria-label="Keyboard shortcuts" {onclose}>
  <header>
    <h2>Keyboard shortcuts</h2>
    <span class="muted grow">On a Mac, use Command for Ctrl. In a game, ? lists its keys.</span>
    <IconButton icon={X} label="Close" onclick={() => dialog.close()} />
  </header>
  <div class="groups">
    {#each Object.entries(GROUPS) as [title, rows] (title)}
      <section>
        <h3 class="heading">{title}</h3>
        <dl>
          {#each rows as [keys = '', does] (keys)}
            <div>
              <dt class="grow">{does}</dt>
              <dd>
                {#each keys.split(', ') as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</dialog>

<style>
  dialog {
    width: 1120px;
    padding: 14px 18px;
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  header,
  dl > div {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  h2 {
    font-size: 15px;
  }

  .groups {
    columns: 320px;
    column-gap: 32px;
  }

  section {
    padding-top: 12px;
    break-inside: avoid;
  }

  dl,
  dd {
    margin: 0;
  }

  dl > div {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 3px;
    max-width: 56%;
  }
</style>
