<script lang="ts">
  import { nameFromId } from '../../model/resolve';
  import { capitalize } from '../../text/phrasebook';
  import { moveAmongRows, takeFocus } from '../focus';
  import { claim, isReserved, numberOf } from '../keys';
  import type { Run } from '../run.svelte';

  const { run }: { run: Run } = $props();

  const { say } = $derived(run);
  const { content } = $derived(run.game);
  const { choices } = $derived(content.experience);
  const title = $derived(
    say('leveledUp', { amount: run.world.state.heroLevel + 1 - run.view.picksDue }),
  );
  const pick = (choice: string): void => run.act({ type: 'level', choice });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const choice = !isReserved(event) && choices[numberOf(event) ?? -1];
    if (!choice) return moveAmongRows(event);
    claim(event);
    pick(choice.id);
  }
</script>

<!-- The focus goes to no button, so that a key still pressed from the battle picks nothing. -->
<div class="cover" role="dialog" aria-label={title} tabindex="-1" {onkeydown} {@attach takeFocus}>
  <div class="box">
    <h2>{title}</h2>
    <p>{say('pickOne')}</p>
    <ol>
      {#each choices as { id, name, description }, index (id)}
        <li>
          <button data-row onclick={() => pick(id)}>
            {#if index < 9}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
            <strong>{capitalize(name ?? nameFromId(id))}</strong>
            <span class="hint">{run.world.worded(description)}</span>
          </button>
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: auto;
    padding: 0.8em;
    background: #0b0a1280;
  }
  .box,
  ol {
    display: grid;
    gap: 0.6em;
  }
  .box {
    width: min(100%, 26em);
    margin: auto;
    padding: 1.2em 1.4em;
  }
  button {
    width: 100%;
    text-align: left;
  }
  .hint {
    display: block;
  }
</style>
