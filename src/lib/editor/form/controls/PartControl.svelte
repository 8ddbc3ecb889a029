<!-- The parameters of one behavior, condition or effect. -->
<script lang="ts">
  import { FORMAT } from '../../../engine';
  import { own } from '../../../model/data';
  import type { PartField } from '../../../model/fields';
  import { nameOfPart } from '../../../play/sentence';
  import type { ControlProps } from '../control-props';
  import RecordControl from './RecordControl.svelte';

  const { field, path, form, label }: ControlProps<PartField> = $props();
  const name = $derived(nameOfPart(form.shown(path).value));
  const parameters = $derived(own(FORMAT.vocabulary[field.family], name));
</script>

{#if parameters}<RecordControl field={parameters} path={[...path, name]} {form} {label} />{/if}
