<!-- Where an object is and how large, in pixels. Half a number would move it, so each is written whole. -->
<script lang="ts">
  import type { EffectiveObject, Rectangle, TiledObject } from '../../../tiled';
  import { usePane } from '../../panes/pane.svelte';
  import NameInput from '../../ui/NameInput.svelte';
  import { notify } from '../../ui/notices.svelte';
  import { placementOf, withPlacement } from '../reshape';

  interface Props {
    object: EffectiveObject;
    /** What an arrow key adds, across and down. */
    steps: [number, number];
    onchange: (what: string, object: TiledObject) => void;
  }

  const { object, steps, onchange }: Props = $props();
  const pane = usePane();
  const box = $derived(placementOf(object));
  const SIDES = { x: 'X', y: 'Y', width: 'Width', height: 'Height' };
  const MOST = 2 ** 24;

  const isSize = (key: string): boolean => key === 'width' || key === 'height';
  const shown = (value: number): string => String(Number(value.toFixed(3)));
  const canSet = (key: keyof Rectangle): boolean =>
    !isSize(key) || ('points' in object.shape ? box[key] > 0 : object.shape.kind !== 'point');

  function faultOf(key: keyof Rectangle, typed: string): string | undefined {
    const value = Number.parseFloat(typed);
    if (!(Math.abs(value) <= MOST))
      return `${SIDES[key]} must be a number of pixels, up to ${MOST}.`;
    return isSize(key) && value <= 0 ? `${SIDES[key]} must be above 0.` : undefined;
  }

  function set(key: keyof Rectangle, typed: string) {
    const fault = faultOf(key, typed);
    if (fault) notify(fault);
    else onchange(`the ${key}`, withPlacement(object, { [key]: Number(typed) }));
  }

  function step(event: KeyboardEvent, key: keyof Rectangle, size: number) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    pane.finishPending();
    set(key, String(box[key] + way * size));
  }
</script>

<div role="group" aria-label="Place and size, in pixels" title="In pixels">
  {#each Object.keys(SIDES) as (keyof Rectangle)[] as key, index (key)}
    <label>
      {SIDES[key]}
      <NameInput
        type="number"
        step="any"
        disabled={!canSet(key)}
        name={shown(box[key])}
        isFree={(typed) => !faultOf(key, typed)}
        onrename={(typed) => set(key, typed)}
        onkeydown={(event) => step(event, key, steps[index % 2]!)}
      />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }

  label {
    display: grid;
    color: var(--muted);
    font-size: 11px;
  }

  label :global(input) {
    padding-inline: 5px;
    color: var(--text);
    font-size: 13px;
    appearance: textfield;
  }

  label :global(input::-webkit-inner-spin-button) {
    display: none;
  }
</style>
