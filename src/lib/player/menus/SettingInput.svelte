<script lang="ts">
  import { FORMAT } from '../../engine';
  import { isMap, type Data } from '../../model/data';
  import { exactProduct } from '../../model/decimal';
  import { ENDLESS } from '../../model/definitions/game';
  import { normalize } from '../../model/normalize';
  import { getPlayable } from '../playable-game';
  import { isSame, type Setting } from '../settings';
  import { percent } from '../words';

  interface Props {
    setting: Setting;
    /** Left out while the player has not touched it. */
    picked: Data | undefined;
    onpick: (value: Data | undefined) => void;
  }

  const { setting, picked, onpick }: Props = $props();

  const id = $props.id();
  const { say } = getPlayable();
  const { field, options, range } = $derived(setting);
  const value = $derived(picked ?? setting.value);
  /** A chance is shown in percent. */
  const unit = $derived(field.type === 'chance' ? 0.01 : 1);
  const shown = (number: Data | undefined): number | undefined =>
    typeof number === 'number' ? exactProduct(number, 1 / unit) : undefined;
  const limits = $derived({ min: shown(range?.min), max: shown(range?.max) });

  function labelOf(option: Data): string {
    if (typeof option === 'boolean') return say(option ? 'yes' : 'no');
    if (option === ENDLESS) return say('endless');
    if (typeof option === 'number' && field.type === 'chance') return percent(say, option);
    if (Array.isArray(option)) return option.map(labelOf).join(', ') || say('nothing');
    if (!isMap(option)) return String(option);
    const { times, plus, ...rest } = option;
    const modifier = [times !== undefined && `×${times}`, plus !== undefined && `+${plus}`];
    const parts = [...modifier.filter(Boolean), ...Object.values(rest).map(labelOf)];
    return parts.join(' ').replace('+-', '−');
  }

  function pickNumber({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const number = currentTarget.valueAsNumber;
    onpick(Number.isFinite(number) ? exactProduct(number, unit) : undefined);
  }
</script>

<label for={id}>{setting.label}{range && unit !== 1 ? ' (%)' : ''}</label>
{#if options.length > 0}
  <select
    {id}
    value={options.findIndex((option) => isSame(option, value))}
    onchange={(event) => onpick(options[Number(event.currentTarget.value)])}
  >
    {#if !options.some((option) => isSame(option, setting.value))}
      <option value={-1}>{say('unchanged')}</option>
    {/if}
    {#each options as option, index (index)}<option value={index}>{labelOf(option)}</option>{/each}
  </select>
{:else if range}
  <div class="number">
    {#if range.isBounded}
      <!-- The field beside it does the same for the keyboard. -->
      <input
        type="range"
        tabindex="-1"
        aria-hidden="true"
        {...limits}
        step={range.isWhole || unit !== 1 ? 1 : 0.1}
        value={shown(value)}
        oninput={pickNumber}
      />
    {/if}
    <input
      {id}
      type="number"
      {...limits}
      step={range.isWhole ? 1 : 'any'}
      value={shown(value)}
      placeholder={value === undefined ? '' : labelOf(value)}
      onchange={pickNumber}
    />
  </div>
{:else}
  <input
    {id}
    value={String(value ?? '')}
    onchange={(event) => onpick(normalize(field, event.currentTarget.value, FORMAT.vocabulary))}
  />
{/if}

<style>
  .number {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }
  .number [type='range'] {
    flex: 1;
    min-width: 0;
    padding: 0;
  }
  .number [type='number'] {
    width: 5.5em;
  }
</style>
