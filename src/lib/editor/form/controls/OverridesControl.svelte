<!-- A difficulty's lines: each a path, and a control that suits what the path names. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { matchesOf } from '../../../content/checks/overrides';
  import { isAmount, type Field, type OverridesField } from '../../../model/fields';
  import { splitPath } from '../../../model/paths';
  import { entriesOf } from '../../../model/walk';
  import IconButton from '../../ui/IconButton.svelte';
  import Picker from '../../ui/Picker.svelte';
  import { useProject } from '../../workspace/project-state.svelte';
  import Control from '../Control.svelte';
  import type { ControlProps } from '../control-props';
  import FieldProblems from '../FieldProblems.svelte';
  import { pathKey } from '../model';
  import { tunablePaths } from '../suggestions';
  import KeyInput from './KeyInput.svelte';

  const { field, path, form, label }: ControlProps<OverridesField> = $props();
  const project = useProject();
  const paths = $derived(entriesOf(field, form.shown(path).value).map(([key]) => String(key)));

  function fieldAt(target: string): Field {
    const found = matchesOf(project.checked.content, splitPath(target), project.format)[0]?.field;
    return found && isAmount(found) ? { ...found, required: true } : { type: 'any', help: '' };
  }

  const options = () => tunablePaths(project.checked).filter(({ value }) => !paths.includes(value));
</script>

{#each paths as target, index (index)}
  {const at = $derived([...path, target])}
  <div
    data-path={pathKey(at)}
    data-help="A path, and its value. Type ×1.5 or +2 to change what it would otherwise be."
  >
    <KeyInput {form} path={at} aria-label="Path {index + 1} of {label}" title={target} />
    <Control field={fieldAt(target)} path={at} {form} label={target} />
    <IconButton
      icon={X}
      size={13}
      label="Remove {target}"
      style="width: 22px"
      onclick={() => form.remove(at)}
    />
  </div>
  <FieldProblems problems={form.problemsAt(at)} />
{/each}
<Picker
  of="values"
  class="button quiet"
  {options}
  onpick={(target) => form.set([...path, target], { times: 1 })}
>
  <Plus size={14} /> Change a value
</Picker>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 3px;
    margin-bottom: 3px;
  }
</style>
