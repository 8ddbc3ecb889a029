<script lang="ts">
  import { FORMAT } from '../../engine';
  import { ALGORITHMS } from '../../generate/algorithms';
  import { settingsOnFloor, stagedOnFloor } from '../../generate/depth';
  import { generatorField } from '../../generate/spec';
  import { dataAt, type Data } from '../../model/data';
  import { splitPath } from '../../model/paths';
  import { differences, homeOf } from './knobs';
  import { useLab } from './lab.svelte';
  import Slider from './Slider.svelte';

  const lab = useLab();

  const staged = $derived(stagedOnFloor(lab.generator, lab.floor, FORMAT.vocabulary));
  const actual = $derived(settingsOnFloor(lab.source.generator, lab.floor, FORMAT.vocabulary));
  const { home, stage } = $derived(homeOf(lab.generator, lab.floor, ['algorithm']));
  const groups = $derived([...new Set(lab.knobs.map(({ group }) => group))]);

  /** The parameters that a preset would change. */
  const changesFor = (preset: object) =>
    differences(staged as Data, { ...staged, ...preset } as Data);

  function apply(name: string, preset: object) {
    const settings = changesFor(preset).map((path): [typeof path, Data | undefined] => [
      stage ? [...home.slice(0, -1), ...path] : homeOf(lab.generator, lab.floor, path).home,
      dataAt(preset as Data, path),
    ]);
    lab.setAll(`Use the preset ${name} in ${lab.id}`, settings);
  }
</script>

{#each groups as group (group)}
  <div class="group" role="group" aria-label={group}>
    <h3 class="heading">{group}</h3>
    {#if group === 'Layout'}
      <label title={generatorField.fields.algorithm.help}>
        <span class="grow clip">Algorithm <small class="muted">{stage}</small></span>
        <select
          value={staged.algorithm}
          onchange={({ currentTarget }) => lab.set([home, currentTarget.value])}
        >
          {#each generatorField.fields.algorithm.options as name (name)}<option>
              {name}
            </option>{/each}
        </select>
      </label>
      <div class="presets" role="group" aria-label="Presets">
        {#each Object.entries(ALGORITHMS[staged.algorithm].presets) as [name, preset] (name)}
          <button
            class="button"
            aria-pressed={changesFor(preset).length === 0}
            onclick={() => apply(name, preset)}
          >
            {name}
          </button>
        {/each}
      </div>
    {/if}
    {#each lab.knobs.filter((knob) => knob.group === group) as knob (knob.name)}
      <Slider {knob} actual={dataAt(actual as Data, splitPath(knob.name))} />
      {const pool = $derived(Number(/^pools\.(\d+)\.size$/.exec(knob.name)?.[1] ?? -1))}
      {#if pool >= 0}
        <label title={generatorField.fields.pools.of.fields.carves.help}>
          <input
            type="checkbox"
            checked={staged.pools[pool]?.carves}
            onchange={({ currentTarget }) =>
              lab.set([[...knob.home.slice(0, -1), 'carves'], currentTarget.checked || undefined])}
          />
          <span class="clip">{staged.pools[pool]?.terrain ?? 'It'} cuts through walls</span>
        </label>
      {/if}
    {/each}
  </div>
{/each}

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 10px 12px;
    border-top: 1px solid var(--line);
  }

  label,
  .presets {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  .presets {
    flex-wrap: wrap;
    margin-bottom: 4px;
  }

  .presets button {
    flex: auto;
    height: 24px;
    padding: 0 4px;
    font-size: 11px;
  }
</style>
