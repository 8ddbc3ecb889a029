<!-- A property that holds rules or fields: a summary, which opens the same form as a definition's. -->
<script lang="ts">
  import { Popover } from 'bits-ui';
  import { fromText } from '../../../content/maps/game-objects';
  import { isMap, type DataMap } from '../../../model/data';
  import type { Field, RecordField } from '../../../model/fields';
  import { inline } from '../../../project/yaml/print';
  import { labelOf } from '../../../schema/describe';
  import { DataForm } from '../../form/data-form';
  import { summaryOf } from '../../form/entries';
  import FieldRow from '../../form/FieldRow.svelte';

  interface Props {
    id: string;
    name: string;
    field: Field;
    value: string;
    /** What the fields of an override would otherwise be. */
    base?: DataMap;
    onchange: (value: string, isTyping: boolean) => void;
  }

  const { id, name, field, value, base, onchange }: Props = $props();

  const data = $derived(value === '' ? undefined : fromText(field, value));
  const root: RecordField = $derived({
    type: 'record',
    noun: 'object',
    help: '',
    fields: { [name]: field },
  });
  const form = $derived(
    new DataForm(root, data === undefined ? {} : { [name]: data }, save, base && { [name]: base }),
  );

  const summary = $derived.by(() => {
    if (isMap(data)) return Object.keys(data).join(', ');
    if (!Array.isArray(data) || field.type !== 'list') return value;
    const { of } = field;
    return data
      .map((entry) =>
        of.type === 'record' || of.type === 'part'
          ? Object.values(summaryOf(of, entry)).join(' ')
          : '',
      )
      .join('; ');
  });

  function save({ [name]: changed }: DataMap, isTyping: boolean) {
    onchange(Object.keys(changed ?? {}).length === 0 ? '' : inline(changed!, false), isTyping);
  }
</script>

<Popover.Root>
  <Popover.Trigger {id} class="input clip" title={summary || field.help}>
    {#if summary}{summary}{:else}<span class="muted">Add…</span>{/if}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="popup"
      side="left"
      sideOffset={8}
      collisionPadding={8}
      aria-label={labelOf(name, field)}
    >
      <div>
        <FieldRow {field} path={[name]} {form} />
        <p class="muted">{field.help}</p>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  div {
    width: 400px;
    max-height: 80vh;
    padding: 2px 2px 8px 8px;
    overflow: auto;
  }
</style>
