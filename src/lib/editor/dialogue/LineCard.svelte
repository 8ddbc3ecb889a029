<!-- One line of a dialogue, with the choices that the hero then has. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Settings from '@lucide/svelte/icons/settings-2';
  import X from '@lucide/svelte/icons/x';
  import type { DialogueLine } from '../../model/definitions/characters';
  import IconButton from '../ui/IconButton.svelte';
  import type { DialogueActions } from './actions';
  import { CARD, lineAfter, notesOn, type Card } from './graph';

  interface Props {
    lines: DialogueLine[];
    index: number;
    card: Card;
    actions: DialogueActions;
    /** With the `data-box` of what was made. */
    onnew: (box: string) => void;
    onplay: () => void;
  }

  const { lines, index, card, actions, onnew, onplay }: Props = $props();

  const ROLES = { opening: 'Opens the talk', following: '', stray: 'Never said' };
  const MOST_LETTERS = 32;

  const line = $derived(lines[index]!);
  const name = $derived(`line ${index + 1}`);

  function addChoice() {
    const box = `${index}.${line.choices.length}`;
    actions.addChoice(index);
    onnew(box);
  }

  function lead(choice: number, to: number) {
    const isNew = to === lines.length;
    actions.lead(index, choice, to);
    if (isNew) onnew(String(to));
  }
</script>

<div
  class={['card', card.role]}
  role="group"
  aria-label={name}
  style:translate="{card.x}px {card.y}px"
  style:width="{CARD.width}px"
  style:grid-template-rows="{CARD.head}px {`${CARD.row}px `.repeat(line.choices.length)}{CARD.foot -
    2}px"
>
  <div class="head">
    <div class="row">
      <strong>{index + 1}</strong>
      <span class={['grow clip', card.role === 'stray' ? 'warning' : 'muted']}>
        {ROLES[card.role]}
      </span>
      <IconButton icon={Play} size={13} label="Play from {name}" onclick={onplay} />
      <IconButton
        icon={Settings}
        size={13}
        label="Conditions and effects of {name}"
        onclick={() => actions.showInForm(index, 'say')}
      />
      <IconButton
        icon={X}
        size={13}
        label="Remove {name}"
        onclick={() => actions.removeLine(index)}
      />
    </div>
    <textarea
      aria-label="Words of {name}"
      data-box={index}
      value={line.say}
      oninput={({ currentTarget }) => actions.type([index, 'say'], currentTarget.value)}></textarea>
    <small class="clip" title={notesOn(line)}>{notesOn(line)}</small>
  </div>
  {#each line.choices as choice, at (at)}
    {const label = $derived(`choice ${at + 1}`)}
    <div class="choice">
      <div class="row">
        <input
          class="grow"
          aria-label="Words of {label}"
          data-box="{index}.{at}"
          value={choice.text}
          oninput={({ currentTarget }) =>
            actions.type([index, 'choices', at, 'text'], currentTarget.value)}
        />
        <IconButton
          icon={Settings}
          size={13}
          label="Conditions and effects of {label}"
          onclick={() => actions.showInForm(index, 'choices', at, 'text')}
        />
        <IconButton
          icon={X}
          size={13}
          label="Remove {label}"
          onclick={() => actions.removeChoice(index, at)}
        />
      </div>
      <div class="row">
        <small class="grow clip" title={notesOn(choice)}>{notesOn(choice)}</small>
        <select
          aria-label="Where {label} leads"
          bind:value={() => lineAfter(lines, choice), (to) => lead(at, to)}
        >
          <option value={-1}>Ends the talk</option>
          <option value={lines.length}>To a new line</option>
          {#each lines as { say }, to (to)}
            <option value={to}>To {to + 1}: {say.slice(0, MOST_LETTERS)}</option>
          {/each}
        </select>
      </div>
    </div>
  {/each}
  <div class="row">
    <button class="button quiet" onclick={addChoice}><Plus size={14} /> Add a choice</button>
  </div>
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 6px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
  }

  .opening {
    border-color: var(--accent);
  }

  .stray {
    border-style: dashed;
  }

  .head {
    display: grid;
    grid-template: 30px 1fr 18px / minmax(0, 1fr);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  strong {
    padding: 0 4px;
  }

  textarea {
    min-height: 0;
    resize: none;
  }

  input {
    min-width: 0;
    height: 24px;
    min-height: 0;
    border-color: transparent;
    background: var(--selected);
  }

  select {
    width: 120px;
    height: 20px;
    min-height: 0;
    padding: 0 2px;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 11px;
  }

  small {
    color: var(--link);
    font-size: 11px;
  }
</style>
