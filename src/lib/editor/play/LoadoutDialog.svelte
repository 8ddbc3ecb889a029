<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../model/limits';
  import { difficultiesOf } from '../../model/resolve';
  import type { Run } from '../../player/run.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { loadoutOf, NO_LOADOUT } from './loadout';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { usePlay } from './play-test.svelte';

  const { run, onclose }: { run?: Run; onclose: () => void } = $props();
  const project = useProject();
  const play = usePlay();

  const { catalog, bundle } = $derived(project.checked);
  const id = $props.id();
  let draft = $state(structuredClone(play.loadout));
  const typed = $state({ items: '', flags: '' });

  const LISTS = [
    { list: 'items', label: 'Items', hint: 'Equipment is worn.' },
    { list: 'flags', label: 'Flags', hint: '' },
  ] as const;

  const isKnown = (list: 'items' | 'flags') => catalog.idsOf(list).includes(typed[list].trim());

  const unknown = $derived(LISTS.find(({ list }) => typed[list] !== '' && !isKnown(list))?.list);

  function add(list: 'items' | 'flags') {
    if (!isKnown(list)) return;
    draft[list].push(typed[list].trim());
    typed[list] = '';
  }

  function copyHero({ game, world: { state } }: Run) {
    const { items, wears } = game.heroOf(state.hero.ref);
    draft = { ...loadoutOf(state, [...items, ...wears]), difficulty: draft.difficulty };
  }

  function start() {
    for (const { list } of LISTS) add(list);
    play.loadout = $state.snapshot(draft);
    play.tryLoadout();
  }
</script>

{#snippet choice(label: string, key: 'hero' | 'difficulty', options: readonly string[])}
  {#if options.length > 0}
    <label>
      {label}
      <select bind:value={draft[key]}>
        <option value={undefined}>As last time</option>
        {#each options as option (option)}<option>{option}</option>{/each}
      </select>
    </label>
  {/if}
{/snippet}

<Dialog
  title="Loadout"
  action="Start a test run"
  disabled={unknown !== undefined}
  onsubmit={start}
  {onclose}
>
  <p class="muted">What the hero has when you play from a cell, a map or a generated floor.</p>
  <div class="columns">
    {@render choice('Hero', 'hero', catalog.idsOf('heroes'))}
    {@render choice('Difficulty', 'difficulty', difficultiesOf(bundle))}
    <label>
      Experience level
      <input
        type="number"
        min="1"
        max={LIMITS.levelUps}
        placeholder="As at the start"
        bind:value={draft.level}
      />
    </label>
  </div>
  {#each LISTS as { list, label, hint } (list)}
    <div class="row">
      <label class="grow">
        {label}
        <input
          list="{id}-{list}"
          placeholder="Type or pick one. {hint}"
          bind:value={typed[list]}
          aria-invalid={typed[list] !== '' && !isKnown(list)}
          onkeydown={(event) => {
            if (event.key !== 'Enter' || typed[list] === '') return;
            event.preventDefault();
            add(list);
          }}
        />
      </label>
      <datalist id="{id}-{list}">
        {#each catalog.idsOf(list) as value (value)}<option {value}></option>{/each}
      </datalist>
      <IconButton
        icon={Plus}
        label="Add to the {list}"
        disabled={!isKnown(list)}
        onclick={() => add(list)}
      />
    </div>
    {#if unknown === list}<p class="muted">"{typed[list]}" is not one of the game's {list}.</p>{/if}
    {#if draft[list].length > 0}
      <ul class="row" aria-label="Chosen {list}">
        {#each new Set(draft[list]) as name (name)}
          {const count = $derived(draft[list].filter((one) => one === name).length)}
          <li>
            <button
              type="button"
              class="button"
              aria-label="Remove {name}"
              onclick={() => draft[list].splice(draft[list].lastIndexOf(name), 1)}
            >
              {name}{count > 1 ? ` × ${count}` : ''}
              <X size={12} />
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
  <div class="row">
    <label class="switch grow">
      <input type="checkbox" bind:checked={draft.isInvulnerable} /> Invulnerable
    </label>
    {#if run}
      <button type="button" class="button quiet" onclick={() => copyHero(run)}>
        As the hero is now
      </button>
    {/if}
    <button
      type="button"
      class="button quiet"
      onclick={() => (draft = structuredClone(NO_LOADOUT))}
    >
      Clear
    </button>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px;
  }

  .row .switch {
    display: flex;
    align-items: center;
    height: var(--control);
  }
</style>
