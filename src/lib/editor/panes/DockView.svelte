<script lang="ts">
  import 'dockview/dist/styles/dockview.css';
  import './dock.css';
  import { getAllContexts, mount, unmount, untrack, type Component } from 'svelte';
  import { useDock } from './dock.svelte';
  import GroupButtons from './GroupButtons.svelte';
  import PaneContent from './PaneContent.svelte';
  import PaneTab from './PaneTab.svelte';

  const dock = useDock();
  const context = getAllContexts();

  function fill<Props extends Record<string, unknown>>(
    component: Component<Props>,
    target: HTMLElement,
    props: Props,
  ): () => void {
    const made = mount(component, { target, props, context });
    return () => void unmount(made);
  }

  const start = (element: HTMLElement) =>
    untrack(() =>
      dock.start(element, {
        content: (target, pane) => fill(PaneContent, target, { pane, root: target }),
        tab: (target, pane) => fill(PaneTab, target, { pane }),
        buttons: (target, group) => fill(GroupButtons, target, { group }),
      }),
    );
</script>

<main {@attach start}></main>

<style>
  main {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    isolation: isolate;
  }
</style>
