<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { own, type DataMap } from '../../../model/data';
  import type { Field } from '../../../model/fields';
  import { isFloorKey } from '../../../model/floor-keys';
  import { classesOf } from '../../../model/format';
  import { wordsOf } from '../../../model/words';
  import type { Property, TiledObject } from '../../../tiled';
  import { changeObjects, withProperty } from '../../../tiled/edit/objects';
  import { renameObjects } from '../../names/actions';
  import { duplicate, remove } from '../commands';
  import type { Editor } from '../editor';
  import { countOf, textProperty } from '../game-objects';
  import IconButton from '../../ui/IconButton.svelte';
  import NameInput from '../../ui/NameInput.svelte';
  import { describeObject, namesakes } from '../links';
  import { withField } from '../set-field';
  import Arrival from './Arrival.svelte';
  import ObjectField from './ObjectField.svelte';
  import ObjectLink from './ObjectLink.svelte';
  import Placement from './Placement.svelte';
  import PropertyList from './PropertyList.svelte';

  const { editor }: { editor: Editor } = $props();
  const { open, session } = $derived(editor);
  const { selected, selectedIds } = $derived(session);
  const id = $props.id();

  /** What all of the selection agrees on. */
  function common(valueOf: (object: (typeof selected)[number]) => string): string {
    const [value = '', ...others] = new Set(selected.map(valueOf));
    return others.length > 0 ? '' : value;
  }

  const className = $derived(common((object) => object.class));
  const spec = $derived(own(classesOf(editor.project.format), className));
  const definition = $derived(
    own(
      editor.project.checked.content.monsters,
      common((object) => textProperty(object, 'ref')),
    ) as DataMap | undefined,
  );
  const floorKeys = $derived(
    open.objects
      .flatMap((object) => [textProperty(object, 'ref'), textProperty(object, 'key')])
      .filter(isFloorKey),
  );
  const others = $derived(
    new Map(
      [...(selected[0]?.properties ?? [])].filter(
        // The second picture is read from the tile alone, so an edit here would do nothing.
        ([name]) => !Object.hasOwn(spec?.fields ?? {}, name) && name !== 'switchedTile',
      ),
    ),
  );
  const only = $derived(selected.length === 1 ? selected[0] : undefined);
  const [namesake] = $derived(only ? namesakes(open.objects, only) : []);
  const arrival = $derived.by(() => {
    const [x, y] = ['toX', 'toY'].map((key) => common((object) => textProperty(object, key)));
    return x || y ? { x: Number(x), y: Number(y) } : undefined;
  });
  const steps: [number, number] = $derived(
    session.options.snaps ? [open.saved.tileWidth, open.saved.tileHeight] : [1, 1],
  );

  function namesFor(field: Field): string[] {
    const wanted = field.type === 'text' && field.names;
    const meant = open.objects.filter((one) => wanted === 'object' || one.class === wanted);
    return [...new Set(meant.map(({ name }) => name).filter(Boolean))];
  }

  const place = (what: string, object: TiledObject) =>
    session.arrange(
      `Set ${what} of an object`,
      changeObjects(open.saved, [object.id], () => object),
      [object.id],
      { typing: `${what} ${object.id}` },
    );

  function change(what: string, edit: (object: TiledObject) => TiledObject, isTyping = false) {
    open.commit(
      `Set ${what} of ${countOf(selectedIds)}`,
      changeObjects(open.saved, selectedIds, edit),
      { typing: isTyping ? `${what} ${selectedIds}` : undefined },
    );
  }

  function setName(to: string) {
    const objects = { map: open.path, ids: selectedIds, from: common(({ name }) => name), to };
    renameObjects(editor.project, objects, () =>
      change('the name', (object) => ({ ...object, name: to })),
    );
  }

  const setProperty = (name: string, value?: Property, isTyping = false) =>
    change(
      name,
      (object) => ({
        ...object,
        properties: withProperty(object.properties, name, value),
      }),
      isTyping,
    );

  function setField(name: string, value?: Property, isTyping = false) {
    const edited = new Map(
      selected.map((one) => [
        one.object.id,
        withField(open.savedResolved, one, name, value).properties,
      ]),
    );
    change(name, (object) => ({ ...object, properties: edited.get(object.id)! }), isTyping);
  }
</script>

<section
  aria-label="Selected objects"
  {@attach (node) => (void selectedIds[0], node.parentElement?.scrollTo(0, 0))}
>
  <header>
    <h3 class="heading grow clip">
      {selected.length > 1 ? countOf(selectedIds) : `${className || 'Object'} #${selectedIds[0]}`}
    </h3>
    <IconButton
      icon={Copy}
      label="Duplicate the selection"
      shortcut="Ctrl+D"
      onclick={() => duplicate(session)}
    />
    <IconButton
      icon={Trash}
      label="Delete the selection"
      shortcut="Delete"
      onclick={() => remove(session)}
    />
  </header>
  <!-- Keyed, so that what was half typed for one object never shows up for the next. -->
  {#key String(selectedIds)}
    <div class="fields">
      {#each Object.entries(spec?.fields ?? {}) as [name, field] (name)}
        {const link = $derived(only?.properties.get(name))}
        {#if link?.type === 'object'}
          <label for="{id}-{name}" title={field.help}>{field.label ?? wordsOf(name)}</label>
          <ObjectLink
            {editor}
            {name}
            id="{id}-{name}"
            value={link.value}
            onchange={(value) => setField(name, value ? { ...link, value } : undefined)}
          />
        {:else if className === 'exit' && name === 'at'}
          <label for="{id}-at" title={field.help}>{field.label ?? wordsOf(name)}</label>
          <Arrival
            {editor}
            id="{id}-at"
            fallback={arrival}
            to={common((object) => textProperty(object, 'to'))}
            value={common((object) => textProperty(object, 'at'))}
            onchange={(value) => setField(name, value ? { type: 'string', value } : undefined)}
          />
        {:else}
          <ObjectField
            names={namesFor(field)}
            {name}
            {field}
            value={common((object) => textProperty(object, name))}
            {floorKeys}
            base={name === 'override' ? definition : undefined}
            onchange={(value, isTyping) =>
              setField(name, value ? { type: 'string', value } : undefined, isTyping)}
          />
        {/if}
      {/each}
      <label for="{id}-name">Name</label>
      <NameInput
        id="{id}-name"
        name={common(({ name }) => name)}
        isFree={(typed) => open.objects.every(({ name }) => name !== typed)}
        onrename={setName}
      />
      {#if namesake}
        <p class="warning" role="status">
          Another object has this name: {describeObject(open.saved, { ...namesake, name: '' })}.
        </p>
      {/if}
      <label for="{id}-class">Class</label>
      <input
        id="{id}-class"
        list="{id}-classes"
        title={spec?.help}
        value={only?.mappedFrom ?? className}
        oninput={({ currentTarget: { value } }) =>
          change('the class', (object) => ({ ...object, class: value }), true)}
      />
      <datalist id="{id}-classes">
        {#each Object.keys(classesOf(editor.project.format)) as value (value)}<option {value}
          ></option>{/each}
      </datalist>
      {#if only?.mappedFrom !== undefined && only.mappedFrom !== className}
        <p class="muted">Read as {className || 'nothing'}, by "classes" in the game's file.</p>
      {/if}
    </div>
    {#if only}
      <Placement object={only} {steps} onchange={place} />
      <PropertyList
        {editor}
        properties={others}
        fields={Object.keys(spec?.fields ?? {})}
        onchange={setProperty}
      />
    {/if}
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 0 4px 8px;
    border-bottom: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: center;
  }

  label::first-letter {
    text-transform: uppercase;
  }

  p {
    grid-column: 1 / -1;
    font-size: 12px;
  }

  .fields {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
    align-items: center;
    gap: 4px;
  }
</style>
