<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import type { Problem } from '../../content/problem';
  import type { Action } from '../names/quick-fix';

  interface Props {
    problems: Problem[];
    onpick: (problem: Problem) => void;
    fixesOf?: (problem: Problem) => Action[];
  }

  const { problems, onpick, fixesOf }: Props = $props();

  const id = $props.id();

  let shown = $state(50);
</script>

<!-- Rows come and go with each key that is typed, and an icon component is slow to make. -->
<div hidden>
  <CircleX id="{id}-error" size={14} />
  <TriangleAlert id="{id}-warning" size={14} />
  <Wand id="{id}-fix" size={14} />
</div>

<ul>
  {#each problems.slice(0, shown) as problem, index (index)}
    {const { severity, message, file, line, column, cell } = $derived(problem)}
    <li>
      <button class="option" onclick={() => onpick(problem)}>
        <svg class={severity} role="img" aria-label={severity}><use href="#{id}-{severity}" /></svg>
        <span class="grow">
          {message}
          <code class="muted">
            {cell ? `${file}, cell ${cell.x}, ${cell.y}` : `${file}:${line}:${column}`}
          </code>
        </span>
      </button>
      {#each fixesOf?.(problem) ?? [] as { label, run }, at (at)}
        <button class="button quiet" onclick={run}>
          <svg aria-hidden="true"><use href="#{id}-fix" /></svg>
          {label}
        </button>
      {/each}
    </li>
  {/each}
  {#if problems.length > shown}
    <li>
      <button class="button quiet" onclick={() => (shown *= 4)}>
        Show more of the other {problems.length - shown}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    padding: 0 4px 4px;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
  }

  .option {
    flex: 1 1 300px;
    min-height: 24px;
  }

  .button {
    height: 24px;
    color: var(--link);
  }

  svg {
    flex: none;
    width: 14px;
    height: 14px;
  }

  code {
    margin-left: 6px;
  }
</style>
