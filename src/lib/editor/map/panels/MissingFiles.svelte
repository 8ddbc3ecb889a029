<script lang="ts">
  import { leavesRoot, type MissingFile } from '../../../tiled';
  import type { Editor } from '../editor';
  import { supplyMissing } from '../missing-files';

  const { editor }: { editor: Editor } = $props();
  const { workspace, open } = $derived(editor);
  const missing = $derived([
    ...new Map(open.savedResolved.missing.map((file) => [file.path, file])).values(),
  ]);
  let input = $state<HTMLInputElement>();
  let wanted: MissingFile;

  function locate(file: MissingFile) {
    wanted = file;
    input!.click();
  }

  async function supply() {
    await supplyMissing(editor, wanted, [...input!.files!]);
    if (input) input.value = '';
  }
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
          <button
            class="button"
            onclick={() => workspace.open({ type: 'file', path }, { position })}
          >
            Open it
          </button>
        {:else}
          <button class="button" aria-label="Locate {path}" onclick={() => locate(file)}>
            Locate…
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <input type="file" multiple hidden bind:this={input} onchange={supply} />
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
