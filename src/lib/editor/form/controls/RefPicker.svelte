<!-- Picks a definition, a level or a map of the project. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RefTarget } from '../../../model/fields';
  import { pluralOf } from '../../../schema/describe';
  import ThingIcon from '../../tree/ThingIcon.svelte';
  import Picker from '../../ui/Picker.svelte';
  import { useProject } from '../../workspace/project-state.svelte';
  import { referenceOptions } from '../suggestions';

  interface Props {
    to: RefTarget;
    id?: string;
    class: string;
    'aria-label'?: string;
    'aria-invalid'?: boolean;
    onclick?: (event: MouseEvent) => void;
    onCloseAutoFocus?: (event: Event) => void;
    onpick: (id: string) => void;
    children: Snippet;
  }

  const { to, children, ...rest }: Props = $props();
  const project = useProject();
</script>

<Picker of={pluralOf(to)} options={() => referenceOptions(project.checked, to)} {...rest}>
  {#snippet picture(id)}<ThingIcon kind={to} {id} />{/snippet}
  {@render children()}
</Picker>
