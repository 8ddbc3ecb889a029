<script lang="ts">
  import { nameFromId } from '../../model/resolve';
  import { BLANK_SAMPLE, withTitle } from '../../project/samples';
  import { capitalize } from '../../text/phrasebook';
  import { filesOf, sampleId, SAMPLES } from '../library';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt, createProject } from './actions';

  const { onclose }: { onclose: () => void } = $props();
  let title = $state('');
  let sample = $state(sampleId(BLANK_SAMPLE));

  const titleOf = (id: string) => nameFromId(id).split(' ').slice(1).map(capitalize).join(' ');

  function create() {
    const [name, from] = [title.trim() || 'My dungeon', sample];
    void attempt('make the project', async () =>
      createProject(withTitle(await filesOf(from), name)),
    );
  }
</script>

<Dialog title="New project" action="Create" onsubmit={create} {onclose}>
  <label>Title <input bind:value={title} placeholder="My dungeon" /></label>
  <label>
    Start from
    <select bind:value={sample}>
      <option value={sampleId(BLANK_SAMPLE)}>A blank game, ready to play</option>
      {#each SAMPLES as id (id)}<option value={id}>{titleOf(id)}</option>{/each}
    </select>
  </label>
</Dialog>
