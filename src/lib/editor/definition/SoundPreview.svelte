<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { SoundDefinition } from '../../model/definitions/sounds';
  import { playSound, synthesize } from '../../player/audio/synth';

  const { sound }: { sound: SoundDefinition } = $props();

  const COLUMNS = 120;

  /** How loud each stretch of it is. */
  const peaks = $derived.by(() => {
    const samples = synthesize(sound);
    const each = Math.ceil(samples.length / COLUMNS);
    return Array.from({ length: COLUMNS }, (_, at) =>
      samples
        .subarray(at * each, (at + 1) * each)
        .reduce((most, one) => Math.max(most, Math.abs(one)), 0),
    );
  });
</script>

<section aria-label="Sound">
  <svg viewBox="0 -1 {COLUMNS} 2" preserveAspectRatio="none" aria-hidden="true">
    <path d={peaks.map((peak, at) => `M${at} ${-peak}h0.7V${peak}h-0.7z`).join('')} />
  </svg>
  <button class="button" onclick={() => playSound(sound)}><Play size={14} /> Hear it</button>
</section>

<style>
  svg {
    width: 100%;
    height: 90px;
    border-radius: 8px;
    fill: var(--accent-fill);
    background: var(--stage);
  }
</style>
