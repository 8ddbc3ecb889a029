<!-- Tries one definition in a small room, and starts over on each edit. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import X from '@lucide/svelte/icons/x';
  import { HERO_FACTION } from '../../model/definitions/creatures';
  import { defaultDifficulty, difficultiesOf } from '../../model/resolve';
  import Player from '../../player/Player.svelte';
  import { dexieSaveStore } from '../../storage/dexie-save-store';
  import Awards from '../definition/Awards.svelte';
  import RefPicker from '../form/controls/RefPicker.svelte';
  import { icons } from '../icons.svelte';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../workspace/ProblemList.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  import { ARENA_LEVEL, arenaBundle, errorsOf, type ArenaKind, type Bout } from './room';

  const { kind, id }: { kind: ArenaKind; id: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const pane = usePane();
  const store = dexieSaveStore(project.id);
  const { checked } = $derived(project);

  const picked = $state<{
    hero: string;
    difficulty: string;
    opponent?: string;
    /** For the definition `of` only. */
    party?: { of: string; members: string[] };
    equipment: string[];
  }>({
    hero: '',
    difficulty: '',
    equipment: [],
  });
  let seed = $state(1);

  const [heroes, monsters] = $derived([
    checked.catalog.idsOf('heroes'),
    checked.catalog.idsOf('monsters'),
  ]);
  const difficulties = $derived(difficultiesOf(checked.bundle));
  const difficulty = $derived(
    difficulties.includes(picked.difficulty)
      ? picked.difficulty
      : defaultDifficulty(checked.bundle),
  );

  /** All but a foe or a character need somebody to be tried on. */
  const usualOpponent = $derived.by(() => {
    const isAlly = (ref: string) => checked.content.monsters[ref]!.faction === HERO_FACTION;
    const needsOne = kind === 'monsters' ? isAlly(id) : kind !== 'npcs' && kind !== 'scenes';
    return (needsOne && monsters.find((ref) => !isAlly(ref))) || '';
  });

  const hasBattles = $derived(checked.content.combat === 'battle' || kind === 'moves');
  const party = $derived.by(() => {
    const own = kind === 'monsters' ? [id, ...checked.content.monsters[id]!.party] : [];
    const members =
      picked.party?.of === id
        ? picked.party.members
        : [...own, ...(kind === 'terrain' ? [] : [usualOpponent])];
    return hasBattles ? members.filter((ref) => monsters.includes(ref)) : [];
  });
  const setParty = (members: string[]): void => void (picked.party = { of: id, members });

  const bout: Bout = $derived({
    kind,
    id,
    hero: kind === 'heroes' ? id : heroes.includes(picked.hero) ? picked.hero : '',
    opponent: hasBattles
      ? ''
      : (['', ...monsters].find((ref) => ref === picked.opponent) ?? usualOpponent),
    party,
    equipment: picked.equipment.filter((item) => checked.catalog.ofKind('items').has(item)),
  });
  const errors = $derived(errorsOf(checked, bout));
  const run = $derived({
    bundle: errors.length === 0 ? arenaBundle(checked, bout) : undefined,
    start: {
      name: '',
      seed,
      difficulty,
      hero: bout.hero || undefined,
      overrides: [],
      from: { level: ARENA_LEVEL },
    },
  });

  // The game takes the keyboard when it is asked for, but never from someone who is typing.
  const isTyping = () =>
    panes.active !== pane || Boolean(document.activeElement?.closest('nav, .popup, select'));
</script>

<header class="bar">
  <h2 class="heading">Arena</h2>
  <span class="muted grow clip">
    Each edit restarts it. {hasBattles ? '' : 'Click a monster to inspect it.'}
  </span>
  <IconButton icon={RotateCw} label="Fight again" onclick={() => seed++} />
  <IconButton icon={X} label="Close the arena" onclick={() => panes.closeView('arena')} />
</header>

<div class="choices">
  {#if heroes.length > 0 && kind !== 'heroes'}
    <select aria-label="Hero" bind:value={() => bout.hero, (hero) => (picked.hero = hero)}>
      <option value="">The game's hero</option>
      {#each heroes as hero (hero)}<option>{hero}</option>{/each}
    </select>
  {/if}
  <select
    aria-label="Difficulty"
    bind:value={() => difficulty, (name) => (picked.difficulty = name)}
  >
    {#each difficulties as name (name)}<option>{name}</option>{/each}
  </select>
  {#if hasBattles}
    {#each party as ref, index (index)}
      <button
        class="button"
        aria-label="Leave out {ref}"
        onclick={() => setParty(party.toSpliced(index, 1))}
      >
        <ThingIcon kind="monsters" id={ref} size={18} />{ref}<X size={12} />
      </button>
    {/each}
    <RefPicker to="monsters" class="button quiet" onpick={(ref) => setParty([...party, ref])}>
      <Plus size={14} /> Party
    </RefPicker>
  {:else}
    <select
      aria-label="Opponent"
      bind:value={() => bout.opponent, (ref) => (picked.opponent = ref)}
    >
      <option value="">Nobody else</option>
      {#each monsters as ref (ref)}<option value={ref}>With {ref}</option>{/each}
    </select>
  {/if}
  {#each bout.equipment as item, index (index)}
    <button
      class="button"
      aria-label="Leave out {item}"
      onclick={() => (picked.equipment = bout.equipment.toSpliced(index, 1))}
    >
      <ThingIcon kind="items" id={item} size={18} />{item}<X size={12} />
    </button>
  {/each}
  <RefPicker to="items" class="button quiet" onpick={(item) => picked.equipment.push(item)}>
    <Plus size={14} /> Equipment
  </RefPicker>
</div>

<div class="awards">
  <Awards party={party.filter((ref) => checked.content.monsters[ref]!.faction !== HERO_FACTION)} />
</div>

{#key run}
  {#if run.bundle}
    <div class="game" data-own-undo>
      {#if icons.names}<Player
          bundle={run.bundle}
          icons={icons.paths}
          {store}
          start={run.start}
          autofocus={!isTyping()}
          inspected
        />{/if}
    </div>
  {:else}
    <p>The arena opens again once these are mended:</p>
    <ProblemList problems={errors} onpick={(problem) => panes.showProblem(problem)} />
  {/if}
{/key}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 6px 12px;
  }

  .awards :global(section) {
    padding: 0 12px 6px;
  }

  /* The fight needs the room more, and the preview has the same table. */
  @media (max-height: 620px) {
    .awards {
      display: none;
    }
  }

  select {
    max-width: 170px;
  }

  .game {
    flex: 1;
    min-height: 0;
    background: var(--stage);
  }

  p {
    padding: 12px;
  }
</style>
