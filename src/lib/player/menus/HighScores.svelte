<script lang="ts">
  import type { Data } from '../../model/data';
  import { hasFloors } from '../../play/depth';
  import type { RunChoices, Score } from '../../storage/save-store';
  import type { Archive } from '../archive.svelte';
  import { getPlayable } from '../playable-game';
  import Panel from '../Panel.svelte';
  import { clockOf, termFor } from '../words';

  interface Props {
    archive: Archive;
    /** The id of the run to point out. */
    latest: string | undefined;
    onleave: () => void;
  }

  const { archive, latest, onleave }: Props = $props();

  const { say, content } = getPlayable();
  // A side view's levels lie side by side, and its turns are seconds.
  const isSideView = content.movement === 'side';
  const showsDepth = !isSideView && hasFloors(content);
  const columns = [
    'heroName',
    ...(showsDepth ? (['scoreDepth'] as const) : []),
    'difficulty',
    isSideView ? 'scoreTime' : 'scoreTurns',
    'scoreFate',
  ] as const;

  function changesIn({ overrides }: RunChoices): string {
    const labelOf = (path: string) =>
      content.settings.find((one) => one.path === path)?.label ?? path;
    const shown = (value: Data) =>
      typeof value === 'boolean' ? say(value ? 'yes' : 'no') : String(value);
    return overrides.map(({ path, value }) => `${labelOf(path)}: ${shown(value)}`).join(', ');
  }

  const fateOf = ({ won, cause }: Score): string =>
    won ? say('scoreWon') : cause ? say('scoreKilled', { cause }) : say('scoreDied');

  const ranked = (scores: Score[]): Score[] =>
    isSideView
      ? [
          ...scores.filter(({ won }) => won).sort((a, b) => a.turn - b.turn),
          ...scores.filter(({ won }) => !won),
        ]
      : scores;
</script>

<Panel title={say('highScores')} leave={say('back')} {onleave}>
  {#await archive.scores() then scores}
    {#if archive.hasNewerScores}<p class="hint">{say('scoresNewer')}</p>{/if}
    {#if scores.length === 0}
      <p class="hint">{say('noScores')}</p>
    {:else}
      <table>
        <thead>
          <tr>
            {#each columns as column (column)}<th scope="col" class="hint">{say(column)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each ranked(scores) as score (score.id)}
            {const { id, choices, depth, turn, won } = $derived(score)}
            <tr class={{ latest: id === latest }}>
              <th scope="row">{choices.name}</th>
              {#if showsDepth}<td>{depth}</td>{/if}
              <td>
                {termFor(say, 'difficulty', choices.difficulty)}
                <div class="hint">{changesIn(choices)}</div>
              </td>
              <td>{isSideView ? clockOf(turn) : turn}</td>
              <td class={{ won }}>{fateOf(score)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/await}
</Panel>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.45em 0.5em;
    border-bottom: 1px solid var(--raised);
    text-align: left;
  }
  td,
  thead th {
    overflow-wrap: normal;
  }
  .latest {
    background: var(--raised);
  }
  .won {
    color: var(--gold);
    font-weight: 700;
  }
</style>
