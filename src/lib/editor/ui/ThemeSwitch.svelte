<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import IconButton from './IconButton.svelte';
  import { theme } from './theme';

  const other = $derived(theme.value === 'dark' ? 'light' : 'dark');
</script>

<IconButton
  icon={other === 'light' ? Sun : Moon}
  label="Use the {other} theme"
  onclick={() => (theme.value = other)}
/>
