<!-- Every level, with the player's best moves. Any that has been reached can be picked. -->
<script lang="ts">
  import { StateError } from '../../engine';
  import { own } from '../../model/data';
  import type { LevelDefinition } from '../../model/definitions/game';
  import { nameFromId } from '../../model/resolve';
  import type { Progress } from '../../storage/save-store';
  import { capitalize } from '../../text/phrasebook';
  import type { Archive } from '../archive.svelte';
  import { takeFocus } from '../focus';
  import Panel from '../Panel.svelte';
  import { getPlayable } from '../playable-game';
  import { withRecords } from '../progress';
  import { Run } from '../run.svelte';
  import { clockOf } from '../words';

  interface Props {
    archive: Archive;
    /** What the last run reached, which counts even where nothing can be stored. */
    known: Progress;
    onpick: (run: Run) => void;
    onleave: () => void;
  }

  const { archive, known, onpick, onleave }: Props = $props();

  const playable = getPlayable();
  const { say, content } = playable;

  async function read(): Promise<{ progress: Progress; saved?: Run }> {
    const progress = withRecords(known, await archive.records(), playable.bundle);
    const [newest] = await archive.saves();
    try {
      return { progress, saved: newest && Run.load(playable, archive, newest) };
    } catch (error) {
      // The saved games say why it cannot be loaded.
      if (error instanceof StateError) return { progress };
      throw error;
    }
  }

  function pick(level: string, progress: Progress, saved?: Run): void {
    const run = Run.pick(playable, archive, level, saved);
    run.progress = { ...run.progress, ...progress };
    onpick(run);
  }

  /** It scrolls the panel alone, since the page around an embedded game must not jump. */
  function reveal(row: HTMLElement): void {
    takeFocus(row);
    const panel = row.closest('[role=dialog]');
    if (!panel) return;
    const below = row.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom;
    panel.scrollTop += Math.max(0, below + 2 * row.offsetHeight);
  }

  const isInPar = ({ par = -1 }: LevelDefinition, best = Infinity): boolean => best <= par;

  function noteOn({ par }: LevelDefinition, best: number | undefined): string {
    const notes = [
      best !== undefined && `${say('best')} ${content.movement === 'side' ? clockOf(best) : best}`,
      par !== undefined && `${say('par')} ${par}`,
    ];
    return notes.filter(Boolean).join(' · ');
  }
</script>

<Panel title={say('levels')} leave={say('back')} {onleave}>
  {#await read() then { progress, saved }}
    {const { levels } = content}
    {const bestOf = ({ id }: LevelDefinition) => own(progress, id)?.best}
    {const solved = levels.filter((level) => bestOf(level) !== undefined)}
    {const current = saved?.world.level.id ?? levels[0]?.id}
    <p class="hint">
      {say('levelsSolved', { solved: solved.length, count: levels.length })}
      {#if levels.some(({ par }) => par)}
        {say('levelsInPar', {
          count: solved.filter((level) => isInPar(level, bestOf(level))).length,
        })}
      {/if}
    </p>
    <ol>
      {#each levels as level, index (level.id)}
        {const best = $derived(bestOf(level))}
        {const isOpen = $derived(
          index === 0 || level.id === current || Object.hasOwn(progress, level.id),
        )}
        <li>
          <button
            data-row={isOpen ? '' : undefined}
            class={{ quiet: !isOpen }}
            disabled={!isOpen}
            aria-current={level.id === current}
            onclick={() => pick(level.id, progress, saved)}
            {@attach level.id === current && reveal}
          >
            <span class="number">{index + 1}</span>
            <span class="words">
              <strong>{capitalize(level.name ?? nameFromId(level.id))}</strong>
              <span class="hint">{isOpen ? noteOn(level, best) : say('notReached')}</span>
            </span>
            {#if best !== undefined}
              {const isStar = $derived(isInPar(level, best))}
              <span
                class={isStar ? 'star' : 'tick'}
                role="img"
                aria-label={say(isStar ? 'markInPar' : 'markSolved')}
              >
                {isStar ? '★' : '✓'}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ol>
  {/await}
</Panel>

<style>
  ol {
    columns: 15em;
    column-gap: 0.6em;
  }
  li {
    padding-bottom: 0.4em;
    break-inside: avoid;
  }
  li button {
    display: flex;
    align-items: center;
    gap: 0.7em;
    width: 100%;
    padding-block: 0.3em;
    text-align: left;
    outline-offset: -2px;
  }
  li button:disabled {
    border-color: var(--line);
    border-style: dashed;
    cursor: default;
  }
  li [aria-current='true'] {
    border-color: var(--gold);
  }
  .number {
    min-width: 1.2em;
    font: 600 1.3em var(--serif);
    text-align: right;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  .star,
  .tick {
    color: var(--good);
    font-size: 1.3em;
  }
  .star {
    color: var(--gold);
  }
</style>
