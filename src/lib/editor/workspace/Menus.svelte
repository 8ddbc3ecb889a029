<script lang="ts">
  import { MENUS, useWorkspace } from '../palette/command';
  import { commandsOf } from '../palette/commands';
  import Menu from '../ui/Menu.svelte';

  const workspace = useWorkspace();
</script>

<!-- A menu reads its items only while it is open. -->
{#each MENUS as label (label)}
  <Menu {label} items={commandsOf(workspace).filter(({ menu }) => menu === label)} />
{/each}
