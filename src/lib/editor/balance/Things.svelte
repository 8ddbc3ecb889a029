<!-- Definitions, each with a bar for its share of something. -->
<script lang="ts">
  import { percent } from '../../analysis/statistics';
  import { usePanes } from '../panes/panes.svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { thingAt } from './words';

  interface Props {
    counts: [path: string, count: number][];
    of: number;
    none: string;
  }

  const { counts, of, none }: Props = $props();
  const project = useProject();
  const panes = usePanes();
  const most = $derived(Math.max(...counts.map(([, count]) => count)));
</script>

{#if counts.length === 0}
  <p class="muted">{none}</p>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold nothing else to focus) -->
  <ul tabindex="0">
    {#each counts as [path, count] (path)}
      {const { name, place } = $derived(thingAt(project.checked.content, path))}
      <li>
        <span class="icon">
          {#if place}<PlaceIcon {place} />{/if}
        </span>
        {#if place}
          <a class="clip" href={panes.urlOf(place)}>{name}</a>
        {:else}
          <span class="clip" title={path}>{name}</span>
        {/if}
        <span class="share" style:width="{(100 * count) / most}%"></span>
        <span class="figure">{percent(count / of)}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  /* Half a row shows that there are more. */
  ul {
    max-height: 204px;
    overflow: auto;
  }

  li {
    display: grid;
    grid-template-columns: 18px 150px 1fr 42px;
    align-items: center;
    gap: 6px;
    height: 24px;
  }

  .icon {
    display: flex;
  }

  .share {
    height: 8px;
    border-radius: 2px;
    background: var(--accent-fill);
  }

  .figure {
    padding-right: 4px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
