<!-- A run's sounds, and the music of its level. -->
<script lang="ts">
  import { own } from '../../model/data';
  import { preferences } from '../preferences.svelte';
  import type { Run } from '../run.svelte';
  import { soundsFor } from './cues';
  import { playSound } from './synth';

  const { run }: { run: Run } = $props();

  const music = $derived(
    run.view && own(run.game.bundle.assets ?? {}, run.world.level.music ?? ''),
  );
  let audio = $state<HTMLAudioElement>();

  /** A browser refuses until the player has done something, so each action tries again. */
  function resume(): void {
    if (audio?.paused && !audio.error) audio.play().catch(() => {});
  }

  $effect(() =>
    run.listen((events) => {
      if (!preferences.sound) return;
      if (events.length > 0) soundsFor(run.game.content, events).forEach(playSound);
      resume();
    }),
  );
</script>

{#if music && preferences.sound && run.view.outcome === 'playing'}
  <audio src={music} loop oncanplay={resume} volume={0.5} bind:this={audio}></audio>
{/if}
