<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { usePlay } from './play-test.svelte';

  const play = usePlay();
</script>

<button
  class="button"
  title="Start at once, with the choices of your last game (F2)"
  onclick={() => play.again()}
>
  <RotateCw size={14} /> Quick play <kbd>F2</kbd>
</button>
<button class="button primary" onclick={() => play.openMenu()}>
  <Play size={14} fill="currentColor" /> Play
</button>
