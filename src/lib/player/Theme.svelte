<!-- The game's own look, which owes nothing to the page around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { takeGamepad } from './gamepad';

  interface Props {
    lang: string;
    skin: 'dark' | 'paper';
    autofocus: boolean;
    children: Snippet;
  }

  const { lang, skin, autofocus, children }: Props = $props();

  /** Where the keyboard last went. The game never takes it from the page around. */
  let isInside = $state<boolean>();

  const followFocus = (root: HTMLElement) =>
    on(document, 'focusin', ({ target }) => (isInside = root.contains(target as Node)));
</script>

<div
  class={['delve-player', skin]}
  {lang}
  data-passive={(isInside ?? autofocus) ? undefined : ''}
  {@attach followFocus}
  {@attach takeGamepad}
>
  {@render children()}
</div>

<style>
  .delve-player {
    --night: #0b0a12;
    --surface: #15131f;
    --raised: #221f31;
    --line: #363149;
    --text: #ece7f5;
    --dim: #a9a2bf;
    --gold: #ffd166;
    --good: #7fe09a;
    --bad: #ff8a85;
    --box: #15131ff5;
    --edge: 1px solid #8a7439;
    --backdrop: radial-gradient(ellipse at 50% 25%, #261d33, var(--night) 75%) var(--night);
    --serif: 'Iowan Old Style', Palatino, 'Palatino Linotype', Georgia, serif;
    container: player / size;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    overflow-wrap: break-word;
    color: var(--text);
    background: var(--night);
    color-scheme: dark;
    accent-color: var(--gold);
    font:
      15px/1.4 system-ui,
      sans-serif;
  }

  .paper {
    --night: #fff8e7;
    --surface: #fbefd2;
    --raised: #fffdf6;
    --line: #c9b48a;
    --text: #35284a;
    --dim: #665878;
    --gold: #a8400f;
    --good: #1c6e37;
    --bad: #b3261e;
    --box: #fffaf0;
    --edge: 3px solid #35284a;
    --backdrop: radial-gradient(ellipse at 50% 25%, #fffaf0, #f1dcae 90%) #f1dcae;
    --serif: ui-rounded, 'Trebuchet MS', system-ui, sans-serif;
    --icon-edge: #35284a;
    color-scheme: light;
  }

  /* Inside :where(), these outrank the page's bare element rules and yield to each screen's. */
  :global {
    .delve-player * {
      box-sizing: border-box;
      scrollbar-color: var(--line) transparent;
    }
    .delve-player :where(h1, h2, h3, p, ul, ol, dl, dd, fieldset) {
      margin: 0;
      padding: 0;
      border: 0;
      list-style: none;
    }
    .delve-player :where(h1, h2) {
      color: var(--gold);
      font: 600 1.7em/1.15 var(--serif);
    }
    .delve-player :where(button, input, select) {
      height: auto;
      padding: 0.5em 0.9em;
      border: 1px solid var(--line);
      border-radius: 0.45em;
      color: inherit;
      background: var(--raised);
      font: inherit;
      white-space: normal;
    }
    .delve-player :where(button) {
      cursor: pointer;
      overflow-wrap: normal;
    }
    @media (hover: hover) {
      .delve-player :where(button:hover) {
        border-color: var(--dim);
      }
    }
    @media (pointer: coarse) {
      .delve-player :where(button) {
        min-height: 44px;
        touch-action: manipulation;
        user-select: none;
      }
      /* Safari zooms in on a field with smaller letters. */
      .delve-player :where(input, select) {
        font-size: 16px;
      }
    }
    .delve-player :where(button.primary) {
      border-color: var(--gold);
      color: var(--night);
      background: var(--gold);
      font-weight: 700;
    }
    .delve-player :where(button.quiet) {
      color: var(--dim);
      background: none;
    }
    .delve-player :where(:focus-visible) {
      outline: 2px solid var(--gold);
      outline-offset: 2px;
    }
    .delve-player :where([role='dialog']:focus-visible) {
      outline: none;
    }
    .delve-player :where(kbd) {
      display: inline-block;
      min-width: 1.6em;
      padding: 0 0.3em;
      border: 1px solid var(--line);
      border-radius: 0.3em;
      color: var(--gold);
      background: var(--night);
      font:
        600 0.9em/1.5 ui-monospace,
        monospace;
      text-align: center;
    }
    .delve-player :where(.hint) {
      color: var(--dim);
      font-size: 0.87em;
    }
    .delve-player :where(.box) {
      border: var(--edge);
      border-radius: 0.7em;
      background: var(--box);
      box-shadow: 0.15em 0.3em 0 #0004;
    }
    .delve-player :where(.unseen-text) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .delve-player :where(.alert) {
      padding: 0.5em 0.9em;
      color: #ffe3e1;
      background: #5c1f27;
    }
  }
</style>
