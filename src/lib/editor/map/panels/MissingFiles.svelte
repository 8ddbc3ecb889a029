<script lang="ts">
  import { leavesRoot } from '../../../tiled';
  import { useImporter } from '../../import/importer.svelte';
  import PickFiles from '../../import/PickFiles.svelte';
  import { usePanes } from '../../panes/panes.svelte';
  import type { Editor } from '../editor';

  const { editor }: { editor: Editor } = $props();
  const panes = usePanes();
  const { open } = $derived(editor);
  const missing = $derived([
    ...new Map(open.savedResolved.missing.map((file) => [file.path, file])).values(),
  ]);
  const importer = useImporter();
</script>

{#if missing.length > 0}
  <ul aria-label="Missing files">
    {#each missing as file (file.path)}
      {const { kind, path, error } = $derived(file)}
      <li>
        <span class="warning grow clip" title={path}>
          The {kind}
          {path}
          {error
            ? `cannot be read: ${error.message}`
            : leavesRoot(path)
              ? 'is outside the project.'
              : 'is missing.'}
        </span>
        {#if error}
          {const position = $derived({ line: error.line, column: error.column })}
          <button class="button" onclick={() => panes.open({ type: 'file', path }, { position })}>
            Open it
          </button>
        {:else}
          <PickFiles
            multiple
            label="Locate {path}"
            onpick={(picked) => importer.locate(path, picked)}
          >
            Locate…
          </PickFiles>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 82px;
    overflow: auto;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  li {
    display: flex;
    align-items: center;
    padding: 3px 6px 3px 12px;
  }
</style>
