<script lang="ts">
  import type { Bundle } from '../model/bundle';
  import type { SaveStore } from '../storage/save-store';
  import type { NewGame } from './new-game';

  interface Props {
    bundle: Bundle;
    icons: Record<string, string>;
    store: SaveStore;
    start?: NewGame;
    onstart?: (choices: NewGame) => void;
  }

  const { bundle }: Props = $props();
</script>

<h1>{bundle.game.title}</h1>
