<script lang="ts">
  import { asset } from '$app/paths';

  const { size }: { size: number } = $props();
</script>

<img src={asset('/favicon.svg')} alt="" width={size} height={size} />
