<!-- Shows each beat of a scene, and asks for the next. -->
<script lang="ts">
  import { takeFocus } from '../focus';
  import { claim } from '../keys';
  import type { Run } from '../run.svelte';
  import SpeechBox from './SpeechBox.svelte';

  const { run }: { run: Run } = $props();

  const beat = $derived(run.view.scene?.beat);
  const seconds = $derived(beat && 'seconds' in beat ? beat.seconds : 0);
  const next = (): void => run.act({ type: 'next' });
  const skip = (): void => run.act({ type: 'leave' });

  /** Light at first, so that a scene that opens with a fade has something to fade from. */
  let isDark = $state(false);

  $effect(() => {
    const wanted = run.view.scene?.isDark ?? false;
    const request = requestAnimationFrame(() => (isDark = wanted));
    return () => cancelAnimationFrame(request);
  });

  $effect(() => {
    if (beat && 'text' in beat) return;
    const timer = setTimeout(next, seconds * 1000);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    claim(event);
    skip();
  }
</script>

<div class={['shade', { isDark }]} style:transition-duration="{seconds}s"></div>
{#if beat && 'text' in beat}
  <SpeechBox {run} speech={beat} onnext={next} onskip={skip} />
{:else}
  <div
    class="shade"
    role="dialog"
    aria-label={run.say('scene')}
    tabindex="-1"
    {onkeydown}
    {@attach takeFocus}
  ></div>
{/if}

<style>
  .shade {
    position: absolute;
    inset: 0;
    transition-property: background-color;
  }
  .isDark {
    background-color: #0b0a12;
  }
</style>
