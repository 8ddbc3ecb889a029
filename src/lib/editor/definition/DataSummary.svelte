<!-- Beside the settings of a project with no levels: what it holds. -->
<script lang="ts">
  import { kindsOf } from '../../model/format';
  import { isOwnKind } from '../../model/own-types';
  import { pluralOf } from '../../schema/describe';
  import { capitalize } from '../../text/phrasebook';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const project = useProject();
  const panes = usePanes();
  const { catalog } = $derived(project.checked);
  const kinds = $derived(
    kindsOf(catalog.format).filter(
      (kind) => isOwnKind(catalog.format, kind) || catalog.idsOf(kind).length > 0,
    ),
  );
</script>

<section aria-label="Data">
  <h3 class="heading">Data</h3>
  <p>This project has no levels, so it holds data for an engine of your own.</p>
  <ul>
    {#each kinds as kind (kind)}
      <li>
        <a href={panes.urlOf({ type: 'table', kind })}>{capitalize(pluralOf(kind))}</a>
        <span class="muted">{catalog.idsOf(kind).length}</span>
      </li>
    {/each}
  </ul>
  <a href={panes.urlOf({ type: 'types' })}>Add fields and kinds of your own</a>
</section>
