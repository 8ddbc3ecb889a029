<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Upload from '@lucide/svelte/icons/upload';
  import { isAsset, namesFile, type RefField } from '../../../model/fields';
  import { isKindOf } from '../../../model/format';
  import { nameOf } from '../../../names/spans';
  import ImportAsset from '../../import/ImportAsset.svelte';
  import { follow } from '../../names/actions';
  import { usePanes } from '../../panes/panes.svelte';
  import SpriteButtons from '../../sprite/SpriteButtons.svelte';
  import ThingIcon from '../../tree/ThingIcon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Place } from '../../workspace/place';
  import { useProject } from '../../workspace/project-state.svelte';
  import type { ControlProps } from '../control-props';
  import RefPicker from './RefPicker.svelte';

  const { field, path, form, id, label }: ControlProps<RefField> = $props();
  const project = useProject();
  const panes = usePanes();

  const ref = $derived(String(form.shown(path).value ?? ''));
  const target = $derived.by((): Place | undefined => {
    if (namesFile(field.to)) return { type: 'file', path: ref };
    return isKindOf(project.format, field.to)
      ? { type: 'definition', kind: field.to, id: ref }
      : undefined;
  });

  function followIfAsked(event: MouseEvent) {
    if (!ref || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    follow(project, panes, nameOf(field.to, ref));
  }
</script>

<RefPicker
  {id}
  to={field.to}
  class="input option grow"
  aria-label="{label}: {ref || 'none'}"
  aria-invalid={form.problemsAt(path).length > 0}
  onclick={followIfAsked}
  onpick={(picked) => form.set(path, picked)}
>
  {#if ref}<ThingIcon kind={field.to} id={ref} />{/if}
  <span class="grow clip">{ref || 'none'}</span>
  <ChevronDown size={14} class="muted" />
</RefPicker>
{#if isAsset(field.to)}
  <ImportAsset
    kind={field.to}
    folder={field.to}
    label="Import a file for {label}"
    onimport={(file) => form.set(path, file)}
  >
    <Upload size={14} />
  </ImportAsset>
{/if}
{#if field.to === 'sprites' && path.at(-1) !== 'extends'}
  <SpriteButtons onmake={(sprite) => form.set(path, sprite)} />
{/if}
{#if target && panes.fileOf(target)}
  <IconButton
    icon={ArrowUpRight}
    size={14}
    label="Open {ref}"
    style="width: 20px"
    onclick={() => panes.open(target)}
  />
{/if}
