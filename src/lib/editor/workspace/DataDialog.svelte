<!-- The content as JSON, with its types and its schema, for another engine. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { strToU8, zipSync } from 'fflate';
  import { isError } from '../../content/problem';
  import { compilationOf } from '../../export/compile';
  import { COMPILED_FILES, type CompiledFile } from '../../export/compiled-files';
  import { defaultDifficulty, difficultiesOf } from '../../model/resolve';
  import Dialog from '../ui/Dialog.svelte';
  import { download, fileStem } from '../ui/download';
  import ErrorsToMend from './ErrorsToMend.svelte';
  import { useProject } from './project-state.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const FILES: [CompiledFile, string, string][] = [
    ['json', 'content.json', 'Every definition and drawn map, after inheritance and defaults.'],
    ['types', 'content.d.ts', 'Its TypeScript types, in which a misspelled id fails to compile.'],
    ['schema', 'content.schema.json', 'Its JSON Schema, from which other languages make types.'],
  ];

  const project = useProject();
  let difficulty = $state(defaultDifficulty(project.settle().bundle));
  const { bundle, problems } = $derived(project.checked);
  const errors = $derived(problems.filter(isError));
  const compilation = $derived(compilationOf(bundle, { difficulty }));
  const textOf = (file: CompiledFile): string => COMPILED_FILES[file](compilation);

  function downloadAll(): void {
    const files = Object.fromEntries(FILES.map(([file, name]) => [name, strToU8(textOf(file))]));
    download(`${fileStem(project.title)}-data.zip`, zipSync(files));
  }
</script>

<Dialog
  title="Export the data"
  action="Download all as a zip"
  width={560}
  disabled={errors.length > 0}
  onsubmit={downloadAll}
  {onclose}
>
  {#if errors.length > 0}
    <ErrorsToMend {errors} onleave={onclose} />
  {:else}
    <div>
      {#each FILES as [file, name, help] (file)}
        <button type="button" class="button" onclick={() => download(name, textOf(file))}>
          <Download size={14} />
          {name}
        </button>
        <span class="muted">{help}</span>
      {/each}
    </div>
    {#if difficultiesOf(bundle).length > 1}
      <label>
        Difficulty
        <select bind:value={difficulty}>
          {#each difficultiesOf(bundle) as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
    {/if}
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 10px 12px;
  }

  button {
    justify-content: start;
  }
</style>
