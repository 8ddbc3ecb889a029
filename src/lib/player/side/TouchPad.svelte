<!-- Buttons for thumbs. They show only where the screen is touched. -->
<script lang="ts">
  import { getPlayable } from '../playable-game';
  import type { Held, Pressed } from './input';

  interface Props {
    onpress: (source: number, control: Held | Pressed) => void;
    onrelease: (source: number) => void;
  }

  const { onpress, onrelease }: Props = $props();

  const { say } = getPlayable();
  const CLUSTERS = [
    { left: '◀', down: '▼', right: '▶' },
    { talk: '…', swing: '✦', jump: '▲' },
  ];

  function press(event: PointerEvent & { currentTarget: HTMLElement }, control: string): void {
    event.preventDefault();
    // So that a thumb can slide from one button to the next.
    event.currentTarget.releasePointerCapture(event.pointerId);
    onpress(event.pointerId, control as Held | Pressed);
  }
</script>

<!-- Talk waits for the tap to end, which would otherwise land on the box that it opens. -->
<div class="pad">
  {#each CLUSTERS as cluster, index (index)}
    <div>
      {#each Object.entries(cluster) as [control, mark] (control)}
        <button
          tabindex="-1"
          aria-label={say(control as Held | Pressed)}
          onpointerdown={(event) => control !== 'talk' && press(event, control)}
          onclick={() => control === 'talk' && onpress(0, control)}
          onpointerenter={(event) =>
            event.buttons > 0 && index === 0 && onpress(event.pointerId, control as Held)}
          onpointerup={(event) => onrelease(event.pointerId)}
          onpointerleave={(event) => onrelease(event.pointerId)}
          oncontextmenu={(event) => event.preventDefault()}
        >
          {mark}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .pad {
    position: absolute;
    inset: auto 0.5em 0.6em;
    display: none;
    justify-content: space-between;
    user-select: none;
  }
  .pad div {
    display: flex;
    gap: 0.25em;
  }
  .pad button {
    width: min(3.6em, 14.5cqw);
    padding: 0;
    aspect-ratio: 1;
    border: 2px solid #fffc;
    border-radius: 50%;
    color: #fff;
    background: #15131f99;
    font-size: 1.1em;
    touch-action: none;
  }
  .pad button:active {
    background: #15131f;
  }
  @media (any-pointer: coarse) {
    .pad {
      display: flex;
    }
  }
</style>
