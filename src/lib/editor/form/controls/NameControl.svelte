<!-- A name that may be new, with those in use as suggestions: a flag, a map object, or a line of a dialogue. -->
<script lang="ts">
  import { dataAt } from '../../../model/data';
  import { useProject } from '../../workspace/project-state.svelte';
  import type { ControlProps } from '../control-props';
  import LiveInput from './LiveInput.svelte';

  const { field, path, form, id, label }: ControlProps = $props();
  const project = useProject();
  const list = $props.id();

  const names = $derived.by(() => {
    if (field.type === 'ref') return project.checked.catalog.idsOf(field.to);
    if (field.type === 'text' && field.names) return project.checked.catalog.namesOf(field.names);
    const lines = form.shown(path.slice(0, 1)).value;
    return Array.isArray(lines)
      ? lines.flatMap((line) => dataAt(line, ['id']) ?? []).map(String)
      : [];
  });
</script>

<LiveInput
  {id}
  {form}
  {path}
  {list}
  aria-label={label}
  text={String(form.shown(path).value ?? '')}
  parse={(typed) => typed.trim()}
  isOptional={!field.required}
/>
<datalist id={list}>
  {#each new Set(names) as name (name)}<option value={name}></option>{/each}
</datalist>
