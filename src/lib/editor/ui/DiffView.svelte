<!-- Two versions of a file, side by side. A missing one does not exist on that side. -->
<script lang="ts">
  import { bytesOf, textOf, type ProjectFile } from '../../content/files';
  import { pictureUrl } from '../../content/maps/tile-art';
  import { isPicture } from '../../content/files';
  import { spliceBetween } from '../../project/transaction';
  import { counted } from '../../text/grammar';
  import { diffRows, type Side } from './diff-rows';

  interface Props {
    path?: string;
    before: ProjectFile | undefined;
    after: ProjectFile | undefined;
    titles?: [string, string];
  }

  const { path = '', before, after, titles = ['Before', 'After'] }: Props = $props();

  const ROWS_AT_A_TIME = 300;
  let shown = $state(ROWS_AT_A_TIME);
  const sides = $derived([before, after]);
  const isText = $derived(sides.every((file) => !file || 'text' in file));
  const rows = $derived(isText ? diffRows(textOf(before) ?? '', textOf(after) ?? '') : []);

  /** A line as what comes before its difference from the other, that, and the rest. */
  function split(text: string, other: string): string[] {
    const { from, removed } = spliceBetween(text, other);
    return [text.slice(0, from), removed, text.slice(from + removed.length)];
  }
</script>

{#snippet cells(side: Side | undefined, other: Side | undefined, tone: string | false)}
  {const [head, middle, tail] = $derived(
    side && other && tone ? split(side.text, other.text) : [side?.text],
  )}
  <td class={['number', side && tone]}>{side?.line}</td>
  <td class={['text', side && tone]}>
    {head}{#if middle}<mark>{middle}</mark>{/if}{tail}
  </td>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div role="group" aria-label="Changes to {path || 'the file'}" tabindex="0">
  <table>
    <colgroup><col class="narrow" /><col /><col class="narrow" /><col /></colgroup>
    <thead>
      <tr>
        {#each sides as file, index (index)}
          <th colspan="2">{titles[index]}{file ? '' : ': no such file'}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, shown) as row, index (index)}
        <tr>
          {#if 'skipped' in row}
            <td colspan="4" class="gap">{counted(row.skipped, 'line')} alike</td>
          {:else}
            {@render cells(row.left, row.right, row.isChanged && 'removed')}
            {@render cells(row.right, row.left, row.isChanged && 'added')}
          {/if}
        </tr>
      {/each}
      {#if !isText}
        <tr>
          {#each sides as file, index (index)}
            <td colspan="2" class="gap">
              {#if file && isPicture(path)}
                <img alt={titles[index]} src={pictureUrl(path, () => file)} />
              {:else if file}{counted(bytesOf(file).length, 'byte')}{/if}
            </td>
          {/each}
        </tr>
      {/if}
    </tbody>
  </table>
  {#if rows.length > shown}
    <button class="button quiet" onclick={() => (shown += ROWS_AT_A_TIME)}>
      Show more of the other {counted(rows.length - shown, 'line')}
    </button>
  {/if}
</div>

<style>
  div {
    min-height: 0;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--input);
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }

  .narrow {
    width: 48px;
  }

  th {
    position: sticky;
    top: 0;
    padding: 4px 10px;
    border-bottom: 1px solid var(--line);
    background: var(--raised);
    text-align: start;
  }

  .number,
  .text {
    padding: 0 8px;
    font: 12px/1.6 var(--mono);
    vertical-align: top;
  }

  .number {
    color: var(--muted);
    text-align: end;
  }

  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .removed {
    --tone: var(--error);
  }

  .added {
    --tone: var(--ok);
  }

  .removed,
  .added {
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }

  mark {
    background: color-mix(in srgb, var(--tone) 28%, transparent);
    color: inherit;
    font-weight: 700;
  }

  .gap {
    padding: 2px;
    background: var(--panel);
    color: var(--muted);
    font-size: 11px;
    text-align: center;
  }

  img {
    max-width: 100%;
    image-rendering: pixelated;
  }
</style>
