<!-- Chooses what marks a wall on the project's maps. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wallMarksOn } from '../../content/maps/wall-marks';
  import { withWalls } from '../../project/import/game-file';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import WallChooser from './WallChooser.svelte';

  const { map, onclose }: { map?: string; onclose: () => void } = $props();
  const project = useProject();
  const { catalog } = untrack(() => project.settle());
  const units = [...catalog.maps.values()].filter(({ play }) => play);
  const marks = wallMarksOn(units.map(({ resolved }) => resolved!));
  const { conventions, game } = catalog;
  let walls = $state.raw(conventions.walls);

  const onsubmit = () =>
    project.editYaml('Choose the walls', game.file, (text) =>
      withWalls(text, conventions.walls, walls),
    );
</script>

<Dialog title="Choose the walls" action="Use these" width={860} {onsubmit} {onclose}>
  {#if units.length > 0}
    <WallChooser
      files={project.files}
      maps={units.map(({ file }) => file)}
      first={map}
      {marks}
      {conventions}
      {walls}
      onchange={(chosen) => (walls = chosen)}
    />
  {/if}
  <p class="muted">The choice holds for every map, and is kept under "walls" in {game.file}.</p>
</Dialog>
