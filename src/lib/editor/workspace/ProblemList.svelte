<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Problem } from '../../content/problem';

  const { problems, onpick }: { problems: Problem[]; onpick: (problem: Problem) => void } =
    $props();

  const MOST_SHOWN = 500;
</script>

<ul>
  {#each problems.slice(0, MOST_SHOWN) as problem, index (index)}
    {const { severity, message, file, line, column, cell } = $derived(problem)}
    {const Icon = $derived(severity === 'error' ? CircleX : TriangleAlert)}
    <li>
      <button class="option" onclick={() => onpick(problem)}>
        <Icon size={14} class={severity} aria-label={severity} />
        <span class="grow">
          {message}
          <code class="muted">
            {cell ? `${file}, cell ${cell.x}, ${cell.y}` : `${file}:${line}:${column}`}
          </code>
        </span>
      </button>
    </li>
  {/each}
  {#if problems.length > MOST_SHOWN}
    <li class="option muted">And {problems.length - MOST_SHOWN} more.</li>
  {/if}
</ul>

<style>
  ul {
    padding: 0 4px 4px;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .option {
    min-height: 24px;
  }

  code {
    margin-left: 6px;
  }
</style>
