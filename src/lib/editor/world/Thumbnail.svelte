<!-- A level's first floor, drawn once it is in view: a game may have hundreds. -->
<script lang="ts">
  import { firstFloorOf, type LevelSource } from '../definition/first-floor';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { level }: { level: LevelSource } = $props();
  const project = useProject();
  let isInView = $state(false);
  const map = $derived(isInView && firstFloorOf(project.checked, level));

  function watch(element: HTMLElement) {
    const observer = new IntersectionObserver((seen) => (isInView = seen.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div {@attach watch}>
  {#if map}<LevelPicture {map} content={project.checked.content} />{/if}
</div>

<style>
  div {
    min-height: 0;
    background: var(--stage);
  }
</style>
