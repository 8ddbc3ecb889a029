<!-- Clicks through a dialogue. Every answer is offered, with the conditions that it would need. -->
<script lang="ts">
  import { openingsOf } from '../../content/checks/rules';
  import type { DialogueLine } from '../../model/definitions/characters';
  import { lineAfter, notesOn } from './branches';

  const { lines }: { lines: DialogueLine[] } = $props();
  let opening = $state(-1);
  let answers = $state<number[]>([]);

  const openings = $derived(openingsOf(lines));
  const first = $derived(openings.includes(opening) ? opening : openings.at(-1)!);

  /** Worked out anew from the answers, so that it follows edits. */
  const exchanges = $derived.by(() => {
    const said = [];
    for (let line = lines[first], turn = 0; line; turn++) {
      const answer: DialogueLine['choices'][number] | undefined = line.choices[answers[turn] ?? -1];
      said.push({ line, answer });
      line = answer && lines[lineAfter(lines, answer)];
    }
    return said;
  });
  const last = $derived(exchanges.at(-1));
</script>

{#if openings.length > 1}
  <select
    aria-label="Opening line"
    bind:value={() => first, (index) => ([opening, answers] = [index, []])}
  >
    {#each openings as index (index)}
      <option value={index}>{notesOn({ if: lines[index]!.if, do: [] }) || 'otherwise'}</option>
    {/each}
  </select>
{/if}
<div class="talk" role="log" aria-label="Rehearsal">
  {#each exchanges as { line, answer }, turn (turn)}
    <p class="bubble line">{line.say}<small>{notesOn({ if: [], do: line.do })}</small></p>
    {#if answer}<p class="bubble choice">{answer.text}<small>{notesOn(answer)}</small></p>{/if}
  {/each}
</div>
{#if last && !last.answer && last.line.choices.length > 0}
  {#each last.line.choices as choice, at (at)}
    <button
      class="bubble"
      onclick={() => (answers = [...answers.slice(0, exchanges.length - 1), at])}
    >
      {at + 1}. {choice.text}<small>{notesOn(choice)}</small>
    </button>
  {/each}
{:else}
  <p class="muted">The talk ends here.</p>
{/if}
{#if answers.length > 0}<button class="button" onclick={() => answers.pop()}>
    Take back the last answer
  </button>{/if}

<style>
  .talk {
    display: grid;
    justify-items: start;
    gap: 5px;
  }

  .choice {
    justify-self: end;
  }
</style>
