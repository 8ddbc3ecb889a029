<!-- Picks the control for a field's type. -->
<script lang="ts">
  import { FORMAT } from '../../engine';
  import { normalize } from '../../model/normalize';
  import type { ControlProps } from './control-props';
  import AmountControl from './controls/AmountControl.svelte';
  import AnyControl from './controls/AnyControl.svelte';
  import ChoiceControl from './controls/ChoiceControl.svelte';
  import ColorControl from './controls/ColorControl.svelte';
  import DictionaryControl from './controls/DictionaryControl.svelte';
  import IconControl from './controls/IconControl.svelte';
  import IdControl from './controls/IdControl.svelte';
  import ListControl from './controls/ListControl.svelte';
  import NameControl from './controls/NameControl.svelte';
  import OverridesControl from './controls/OverridesControl.svelte';
  import PartControl from './controls/PartControl.svelte';
  import RecordControl from './controls/RecordControl.svelte';
  import RefControl from './controls/RefControl.svelte';
  import TextControl from './controls/TextControl.svelte';

  const { field, ...rest }: ControlProps = $props();
  const { path, form, id, label } = $derived(rest);
  const normal = $derived(normalize(field, form.shown(path).value ?? null, FORMAT.vocabulary));
</script>

{#if field.type === 'text' && field.format === 'color'}
  <ColorControl {field} {...rest} />
{:else if field.type === 'text' && field.format === 'icon'}
  <IconControl {field} {...rest} />
{:else if (field.type === 'text' && (field.format === 'line' || field.names)) || (field.type === 'ref' && field.to === 'flags')}
  <NameControl {field} {...rest} />
{:else if field.type === 'text' && form.isId?.(path)}
  <IdControl {field} {...rest} />
{:else if field.type === 'text'}
  <TextControl {field} {...rest} />
{:else if field.type === 'switch'}
  <input
    {id}
    type="checkbox"
    aria-label={label}
    checked={normal === true}
    onchange={(event) => form.set(path, event.currentTarget.checked)}
  />
{:else if field.type === 'choice'}
  <ChoiceControl {field} {...rest} />
{:else if field.type === 'ref'}
  <RefControl {field} {...rest} />
{:else if field.type === 'list'}
  <ListControl {field} {...rest} />
{:else if field.type === 'record'}
  <RecordControl {field} {...rest} />
{:else if field.type === 'dictionary'}
  <DictionaryControl {field} {...rest} />
{:else if field.type === 'overrides'}
  <OverridesControl {field} {...rest} />
{:else if field.type === 'part'}
  <PartControl {field} {...rest} />
{:else if field.type === 'any'}
  <AnyControl {field} {...rest} />
{:else}
  <AmountControl {field} {...rest} />
{/if}
