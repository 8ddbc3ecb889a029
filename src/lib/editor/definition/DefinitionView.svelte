<!-- The game or one definition: its form beside its YAML. -->
<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Eye from '@lucide/svelte/icons/eye';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import type { YamlUnit } from '../../content/unit';
  import { nounFor } from '../../schema/describe';
  import Form from '../form/Form.svelte';
  import { YamlForm } from '../form/yaml-form';
  import { labOf } from '../lab/place';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import ThingActions from '../tree/ThingActions.svelte';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import Contained from '../ui/Contained.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import type { Place } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';
  import { definitionAt, extentOf } from './extent';
  import Preview from './Preview.svelte';

  const { place }: { place: Extract<Place, { type: 'game' | 'definition' }> } = $props();
  const project = useProject();
  const panes = usePanes();
  const pane = usePane();
  const formWidth = new Preference('form-width', innerWidth < 1600 ? 400 : 560);
  const yamlBeside = new Preference('yaml-shown', true);
  const yamlWhenCramped = new Preference('yaml-shown-cramped', false);

  const previewShown = new Preference('preview-shown', true);
  const cardWidth = new Preference('preview-width', innerWidth < 2000 ? 280 : 400);
  const floorWidth = new Preference('floor-width', innerWidth < 2000 ? 440 : 640);
  const previewWidth = $derived(
    'kind' in place && ['generators', 'sprites'].includes(place.kind) ? floorWidth : cardWidth,
  );

  /** Narrower than the first, the preview takes turns with the form. Than the second, the YAML is put away. */
  const ROOMY = 800;
  const CRAMPED = 480;
  let width = $state(0);
  const yamlShown = $derived(width > 0 && width < CRAMPED ? yamlWhenCramped : yamlBeside);
  /** Anything that asks to be shown brings the form back. */
  let isPreviewInFront = $derived((void pane.focus, false));
  const isNarrow = $derived(width < ROOMY);
  const showsPreview = $derived(isNarrow ? isPreviewInFront : previewShown.value);

  function togglePreview() {
    if (isNarrow) isPreviewInFront = !isPreviewInFront;
    else previewShown.value = !previewShown.value;
  }

  const catalog = $derived(project.checked.catalog);
  const unit: YamlUnit | undefined = $derived(
    place.type === 'game' ? catalog.game : catalog.ofKind(place.kind).get(place.id),
  );

  // Half of all typing leaves the YAML unreadable for a moment, and a form is slow to build.
  let last: { key: object; start: string; form: YamlForm } | undefined;

  /** Each definition has a form of its own, which stays when its text moves or its id is retyped. */
  const shown = $derived.by(() => {
    if (!unit) return undefined;
    const start = `${unit.file} ${unit.offsetOf([], true)}`;
    const kept = last?.form.unit.owner === unit.owner || last?.start === start ? last : undefined;
    if (!unit.written) return kept;
    return (last = { key: kept?.key ?? {}, start, form: new YamlForm(project, unit) });
  });

  // The text stays open while its definition is briefly gone, as when its id is being retyped.
  let lastFile = $state('');
  const file = $derived(unit?.file ?? (project.stored(lastFile) && lastFile));
  $effect(() => {
    if (unit) lastFile = unit.file;
  });

  // Only the text can mend what the form cannot show.
  $effect(() => {
    if (unit && !unit.written) yamlShown.value = true;
  });

  const marked = $derived(
    unit && place.type === 'definition'
      ? { name: unit.owner, ...extentOf(unit, project.text(unit.file) ?? '') }
      : undefined,
  );

  function followCursor(offset: number) {
    const found = definitionAt(project.checked.catalog, file!, offset);
    if (found && found !== unit)
      pane.go({ type: 'definition', kind: found.kind, id: found.id }, undefined, {
        replace: true,
      });
  }
</script>

<header class="bar">
  {#if place.type === 'definition'}
    <ThingIcon kind={place.kind} id={place.id} size={24} />
    <h2 class="clip">{place.id}</h2>
    <span class="muted grow clip">
      {nounFor(project.format, place.kind)}{unit ? ` in ${unit.file}` : ''}
    </span>
    {#if unit && place.kind === 'generators'}
      <a class="button" href={panes.urlOf(labOf(place.id))}>
        <FlaskConical size={14} /> Lab
      </a>
    {/if}
    {#if unit}<ThingActions {place} />{/if}
  {:else}
    <h2>Game</h2>
    <span class="muted grow clip">{file}</span>
  {/if}
  <IconButton
    icon={Code}
    label="Show the YAML"
    aria-pressed={yamlShown.value}
    disabled={!unit?.written && yamlShown.value}
    onclick={() => (yamlShown.value = !yamlShown.value)}
  />
  <IconButton
    icon={Eye}
    label="Show the preview"
    aria-pressed={showsPreview}
    onclick={togglePreview}
  />
</header>
<div class="row" bind:clientWidth={width}>
  <div class="container" hidden={isNarrow && showsPreview}>
    <div class="halves">
      <section
        aria-label="Form"
        class={{ alone: !yamlShown.value }}
        style:--width="{formWidth.value}px"
      >
        {#each shown ? [shown] : [] as own (own.key)}
          <!-- Boxes that are being removed keep their own form, and never get the next definition's. -->
          {const { form } = $derived(own.key === shown?.key ? shown : own)}
          <div class="form" inert={!unit?.written}>
            <Form field={form.field} {form} focus={pane.focus} />
          </div>
        {/each}
        {#if unit && !unit.written}
          <p class="empty waiting">
            <span>The form comes back as soon as the YAML can be read. See Problems below.</span>
          </p>
        {:else if !unit && place.type === 'definition'}
          <p class="empty">
            There is no {nounFor(project.format, place.kind)} "{place.id}". Pick one on the left.
          </p>
        {/if}
      </section>
      {#if file && yamlShown.value}
        <Splitter label="Resize the form" size={formWidth} pane="left" min={300} />
        {#key file}<TextEditor path={file} {marked} oncursor={followCursor} />{/key}
      {/if}
    </div>
  </div>
  {#if showsPreview}
    {#if !isNarrow}<Splitter
        label="Resize the preview"
        size={previewWidth}
        pane="right"
        min={220}
      />{/if}
    <aside
      class="column"
      aria-label="Preview"
      style:flex={isNarrow ? 1 : `0 1 ${previewWidth.value}px`}
    >
      <Contained showing={place}><Preview {place} /></Contained>
    </aside>
  {/if}
</div>

<style>
  @container pane (width < 500px) {
    header .muted {
      visibility: hidden;
    }
  }

  h2 {
    font-size: 14px;
  }

  .row {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .container {
    flex: 1 0 min(340px, 100%);
    min-height: 0;
    container-type: inline-size;
  }

  .halves {
    display: flex;
    height: 100%;
  }

  .form {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .waiting {
    position: absolute;
    inset: 0;
    z-index: 2;
    background: color-mix(in srgb, var(--panel) 70%, transparent);
  }

  .waiting span {
    padding: 12px 16px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }

  section {
    position: relative;
    contain: size layout;
    display: flex;
    flex: 0 0 min(var(--width), 100% - 320px);
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  section.alone {
    flex: 1;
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
