<!-- The game or one definition: its form beside its YAML. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import type { YamlUnit } from '../../content/unit';
  import { NOUNS } from '../../schema/describe';
  import Form from '../form/Form.svelte';
  import { YamlForm } from '../form/yaml-form';
  import { labOf } from '../lab/place';
  import ThingActions from '../tree/ThingActions.svelte';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import { encodePlace, urlOf, type Place } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';
  import { definitionAt, extentOf } from './extent';

  const { place }: { place: Extract<Place, { type: 'game' | 'definition' }> } = $props();
  const workspace = useWorkspace();
  const formWidth = new Preference('form-width', 400);

  const catalog = $derived(workspace.checked.catalog);
  const unit: YamlUnit | undefined = $derived(
    place.type === 'game' ? catalog.game : catalog.ofKind(place.kind).get(place.id),
  );
  const form = $derived(unit?.written && new YamlForm(workspace, unit));

  // The text stays open while its definition is briefly gone, as when its id is being retyped.
  let lastFile = $state('');
  const file = $derived(unit?.file ?? (workspace.stored(lastFile) && lastFile));
  $effect(() => {
    if (unit) lastFile = unit.file;
  });

  const marked = $derived(
    unit && place.type === 'definition'
      ? { name: unit.owner, ...extentOf(unit, workspace.text(unit.file) ?? '') }
      : undefined,
  );

  function followCursor(offset: number) {
    const found = definitionAt(workspace.checked.catalog, file!, offset);
    if (found && found !== unit)
      workspace.open({ type: 'definition', kind: found.kind, id: found.id }, undefined, {
        replace: true,
      });
  }
</script>

<header class="bar">
  {#if place.type === 'definition'}
    <ThingIcon kind={place.kind} id={place.id} size={24} />
    <h2 class="clip">{place.id}</h2>
    <span class="muted grow clip">{NOUNS[place.kind]}{unit ? ` in ${unit.file}` : ''}</span>
    {#if unit && place.kind === 'generators'}
      <a class="button" href={urlOf(workspace.id, labOf(place.id))}>
        <FlaskConical size={14} /> Lab
      </a>
    {/if}
    {#if unit}<ThingActions {place} />{/if}
  {:else}
    <h2>Game</h2>
    <span class="muted grow clip">{file}</span>
  {/if}
</header>

<div class="container">
  <div class="halves">
    <section aria-label="Form" style:--width="{formWidth.value}px">
      {#if form}
        {#key encodePlace(place)}
          <Form field={form.field} {form} focus={workspace.focus} />
        {/key}
      {:else if unit}
        <p class="empty">
          The form comes back as soon as the YAML can be read. See Problems below.
        </p>
      {:else if place.type === 'definition'}
        <p class="empty">There is no {NOUNS[place.kind]} "{place.id}". Pick one on the left.</p>
      {/if}
    </section>
    <Splitter label="Resize the form" size={formWidth} pane="left" min={300} />
    {#if file}
      {#key file}<TextEditor path={file} {marked} oncursor={followCursor} />{/key}
    {/if}
  </div>
</div>

<style>
  h2 {
    font-size: 14px;
  }

  .container {
    flex: 1;
    min-height: 0;
    container-type: inline-size;
  }

  .halves {
    display: flex;
    height: 100%;
  }

  section {
    display: flex;
    flex: 0 0 min(var(--width), 100% - 240px);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  @container (width < 680px) {
    .halves {
      flex-direction: column;
    }

    section {
      flex: 0 0 62%;
      border-bottom: 1px solid var(--line);
    }

    .halves > :global([role='separator']) {
      display: none;
    }
  }
</style>
