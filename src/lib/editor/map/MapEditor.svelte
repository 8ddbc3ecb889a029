<script lang="ts">
  import FileView from '../workspace/FileView.svelte';

  const { path }: { path: string } = $props();
</script>

<FileView {path} />
