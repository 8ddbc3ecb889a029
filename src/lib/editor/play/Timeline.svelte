<!-- The run so far: go back to any turn, watch it again, or keep it. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { tick } from 'svelte';
  import { STEPS_PER_SECOND } from '../../physics/body';
  import { downloadReplay, replayOfRun } from '../../player/replays';
  import type { Run } from '../../player/run.svelte';
  import { usePane } from '../panes/pane.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import KeepTestDialog from './KeepTestDialog.svelte';
  import { usePlay } from './play-test.svelte';
  import { advance, goOn, seek } from './winding';

  const { run, ondone }: { run: Run; ondone: () => void } = $props();
  const play = usePlay();
  const pane = usePane();

  /** How long each action shows while it is watched. Held keys play in real time. */
  const ACTION_MS = 160;

  const { position, length, lastTurn } = $derived(
    run.view && {
      position: run.tape.position,
      length: run.tape.entries.length,
      lastTurn: run.tape.turns.at(-1),
    },
  );
  const isRewound = $derived(position < length);
  const subject = $derived(play.session?.subject);
  let isWatching = $state(play.session?.isPlaying ?? false);
  let isKeeping = $state(false);

  function goTo(to: number) {
    isWatching = false;
    seek(run, to);
  }

  async function resume() {
    isWatching = false;
    goOn(run);
    await tick();
    ondone();
  }

  $effect(() => {
    if (!isRewound) isWatching = false;
    if (!isWatching || !pane.isVisible) return;
    let due = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      // After a stall it goes on from there, and does not rush to catch up.
      due = Math.max(due, now - ACTION_MS);
      while (due <= now) due += advance(run) === 'hold' ? 1000 / STEPS_PER_SECOND : ACTION_MS;
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="bar" role="group" aria-label="Timeline">
  <IconButton
    icon={Back}
    label="One step back"
    disabled={position === 0}
    onclick={() => goTo(position - 1)}
  />
  <IconButton
    icon={isWatching ? Pause : Play}
    label={isWatching ? 'Pause' : 'Watch from here'}
    disabled={!isRewound}
    onclick={() => (isWatching ? goTo(position) : (isWatching = true))}
  />
  <IconButton
    icon={Forward}
    label="One step on"
    disabled={!isRewound}
    onclick={() => goTo(position + 1)}
  />
  <input
    class="grow"
    type="range"
    aria-label="Rewind"
    aria-valuetext="Turn {run.view.turn} of {lastTurn}"
    max={length}
    value={position}
    oninput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
  />
  <span class="muted turn">{run.view.turn} / {lastTurn}</span>
  <button
    class="button"
    disabled={!isRewound}
    title="Plays on from this turn, and discards the later turns"
    onclick={resume}
  >
    Go on from here
  </button>
  <IconButton
    icon={Download}
    label="Download the replay"
    onclick={() => downloadReplay(run, subject)}
  />
  <button class="button quiet" onclick={() => (isKeeping = true)}>
    <FlaskConical size={14} /> Keep as test
  </button>
</div>
{#if isKeeping}<KeepTestDialog
    replay={replayOfRun(run, subject)}
    onclose={() => (isKeeping = false)}
  />{/if}

<style>
  div {
    flex-wrap: wrap;
    gap: 2px;
    padding: 4px 6px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }

  input {
    min-width: 90px;
  }

  .turn {
    min-width: 64px;
    padding: 0 4px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
