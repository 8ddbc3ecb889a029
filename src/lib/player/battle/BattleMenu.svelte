<script lang="ts">
  import type { Action } from '../../engine';
  import { getPlayable } from '../playable-game';
  import { takeFocus } from '../focus';
  import { claim, controlOf, isReserved, numberOf } from '../keys';
  import type { Option } from './menu';
  import Sprite from '../Sprite.svelte';

  interface Props {
    title: string;
    options: Option[];
    onact: (action: Action) => void;
    /** Called with the id of the fighter that the focus points at. */
    onpoint: (id: number | undefined) => void;
  }

  const { title, options, onact, onpoint }: Props = $props();

  const WAYS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowUp: -1,
    KeyW: -1,
    left: -1,
    ArrowRight: 1,
    ArrowDown: 1,
    right: 1,
    down: 1,
  };

  const { say } = getPlayable();
  /** The options that have been opened, outermost first. */
  let trail = $state.raw<Option[]>([]);
  let focused = $state.raw<Option>();
  const shown = $derived((trail.at(-1)?.then as Option[] | undefined) ?? options);
  const first = $derived(shown.find(({ hindrance }) => !hindrance) ?? shown[0]);
  const back = (): void => void (trail = trail.slice(0, -1));

  function focus(option: Option): void {
    focused = option;
    onpoint(option.points);
  }

  function pick(option: Option): void {
    focus(option);
    if (option.hindrance) return;
    if (Array.isArray(option.then)) trail = [...trail, option];
    else onact(option.then);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (isReserved(event)) return;
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const control = controlOf(event);
    const way = WAYS[control ?? ''] ?? WAYS[event.code];
    const numbered = shown[numberOf(event) ?? -1];
    if (way)
      buttons
        .at((buttons.indexOf(event.target as HTMLButtonElement) + way) % buttons.length)
        ?.focus();
    else if (numbered) pick(numbered);
    else if (event.key === 'Escape' && trail.length > 0) back();
    else if (control === 'talk' && !event.repeat) (event.target as HTMLElement).click();
    // A key that is still held from a timed press picks nothing.
    else if (!event.repeat) return;
    claim(event);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come up from the buttons) -->
<div class="menu" role="group" aria-label={title} {onkeydown}>
  <p>
    <strong>{[title, ...trail.map(({ label }) => label)].join(' › ')}</strong>
    <span class="hint" aria-live="polite">{focused?.hindrance ?? focused?.description}</span>
  </p>
  {#key shown}
    <div class="options">
      {#each shown as option, index (index)}
        <button
          class={{ quiet: option.hindrance }}
          aria-disabled={option.hindrance !== undefined}
          onclick={() => pick(option)}
          onfocus={() => focus(option)}
          onpointerenter={() => focus(option)}
          {@attach option === first && takeFocus}
        >
          {#if option.sprite}<Sprite {...option.sprite} />{/if}
          <span>
            {option.label}{#if option.note}<span class="hint note">{option.note}</span>{/if}
          </span>
        </button>
      {/each}
      {#if trail.length > 0}<button class="quiet" onclick={back}>{say('back')}</button>{/if}
    </div>
  {/key}
</div>

<style>
  .menu {
    display: grid;
    gap: 0.4em;
  }
  strong {
    margin-right: 0.6em;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
  }
  .options button {
    --size: 2em;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: max(3em, 44px);
    padding: 0.2em 0.7em;
    font-weight: 600;
    line-height: 1.15;
  }
  .options button:focus {
    outline: 3px solid var(--gold);
    outline-offset: 0;
  }
  .options [aria-disabled='true'] {
    border-style: dashed;
  }
  .note {
    display: block;
    font-weight: 400;
  }
</style>
