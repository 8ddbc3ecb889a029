<script lang="ts">
  import { nameFromId } from '../../model/resolve';
  import { BLANK_SAMPLE, STARTERS, withTitle } from '../../project/samples';
  import { capitalize } from '../../text/phrasebook';
  import { filesOf, sampleId, SAMPLES } from '../library';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import { attempt, startProject } from './actions';
  import GamePicture from './GamePicture.svelte';
  import { summaryOf } from './summaries';

  const { onclose }: { onclose: () => void } = $props();
  let title = $state('');
  let sample = $state(sampleId(BLANK_SAMPLE));

  const starter = $derived(STARTERS.find(({ name }) => sampleId(name) === sample));
  const usualTitle = $derived(`My ${starter?.title.toLowerCase().replace(' alone', '') ?? 'game'}`);

  const titleOf = (id: string) => nameFromId(id).split(' ').slice(1).map(capitalize).join(' ');

  function create() {
    const name = title.trim() || usualTitle;
    const from = sample;
    void attempt('make the project', async () =>
      startProject(withTitle(await filesOf(from), name)),
    );
  }
</script>

<Dialog title="New project" action="Create" width={680} onsubmit={create} {onclose}>
  <label>Title <input bind:value={title} placeholder={usualTitle} /></label>
  <fieldset>
    <legend>Start from</legend>
    <div class="starters">
      {#each STARTERS as { name, title, help } (name)}
        <label>
          <div class="picture" aria-hidden="true">
            <!-- A starter that cannot be fetched says so when it is chosen. -->
            {#await filesOf(sampleId(name)).then(summaryOf, () => undefined)}
              <Loading what="its picture" />
            {:then summary}
              {#if summary}<GamePicture {summary} />{/if}
            {/await}
          </div>
          <strong>
            <input type="radio" name="sample" value={sampleId(name)} bind:group={sample} />
            {title}
          </strong>
          <span class="muted">{help}</span>
        </label>
      {/each}
    </div>
    <div class="samples">
      <span class="muted">Or from a copy of a finished sample:</span>
      {#each SAMPLES as id (id)}
        <label>
          <input type="radio" name="sample" value={id} bind:group={sample} />
          {titleOf(id)}
        </label>
      {/each}
    </div>
  </fieldset>
</Dialog>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 4px;
    padding: 0;
  }

  .starters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(180px, 1fr));
    gap: 10px;
  }

  .starters label {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 8px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    cursor: pointer;
  }

  .starters label:has(:checked) {
    border-color: var(--accent);
    background: var(--selected);
  }

  .picture {
    height: 112px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--ground);
  }

  .picture:not(:has(:global([role='status']))) {
    background: var(--stage);
  }

  strong,
  .samples,
  .samples label {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .samples {
    flex-wrap: wrap;
    gap: 4px 14px;
    margin-top: 12px;
  }

  .samples > span {
    width: 100%;
  }

  [type='radio'] {
    margin: 0 2px 0 0;
  }
</style>
