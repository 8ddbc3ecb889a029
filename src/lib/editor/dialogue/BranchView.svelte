<script lang="ts">
  import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
  import Plus from '@lucide/svelte/icons/plus';
  import type { DialogueLine } from '../../model/definitions/characters';
  import IconButton from '../ui/IconButton.svelte';
  import type { DialogueActions } from './actions';
  import { notesOn, type Branch } from './branches';
  import BranchView from './BranchView.svelte';

  const {
    branch,
    lines,
    actions,
  }: { branch: Branch; lines: DialogueLine[]; actions: DialogueActions } = $props();
  const index = $derived(branch.line);
  const line = $derived(lines[index]!);
</script>

{#if branch.isRepeat}
  <button class="row muted" onclick={() => actions.show(index, 'say')}>
    <CornerLeftUp size={13} /><span class="clip">back to “{line.say}”</span>
  </button>
{:else}
  <div class="row">
    <button class="bubble line" onclick={() => actions.show(index, 'say')}>
      {line.say}<small>{notesOn(line)}</small>
    </button>
    <IconButton
      icon={Plus}
      size={13}
      label="Add an answer to “{line.say}”"
      onclick={() => actions.addChoice(index)}
    />
  </div>
  <ul>
    {#each line.choices as choice, at (at)}
      {const next = $derived(branch.next[at])}
      <li>
        <div class="row">
          <button class="bubble choice" onclick={() => actions.show(index, 'choices', at, 'text')}>
            {choice.text}<small>{notesOn(choice)}</small>
          </button>
          {#if !next}
            <span class="muted">ends</span>
            <IconButton
              icon={Plus}
              size={13}
              label="Add a reply to “{choice.text}”"
              onclick={() => actions.addReply(index, at)}
            />
          {/if}
        </div>
        {#if next}<div class="next"><BranchView branch={next} {lines} {actions} /></div>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    min-height: 24px;
    margin-top: 4px;
  }

  ul,
  .next {
    margin-left: 6px;
    padding-left: 8px;
    border-left: 1px solid var(--line-strong);
  }
</style>
