<!-- One floor up close: its route, its locks and what is on it. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Pin from '@lucide/svelte/icons/pin';
  import Play from '@lucide/svelte/icons/play';
  import Route from '@lucide/svelte/icons/route';
  import X from '@lucide/svelte/icons/x';
  import { MEASURES, measurer, measuresOf } from '../../analysis/floors/measures';
  import { oneFloor, refsOn } from '../../analysis/floors/sampling';
  import { baseName } from '../../project/documents';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { Place } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import { bake } from './bake';
  import FloorPicture from './FloorPicture.svelte';
  import { useLab } from './lab.svelte';
  import MonsterCost from './MonsterCost.svelte';

  const { seed }: { seed: number } = $props();
  const project = useProject();
  const panes = usePanes();
  const lab = useLab();

  let showsRoute = $state(true);
  const source = $derived(lab.shownSource);
  const { map, made, notes, conflict } = $derived(oneFloor(source, lab.floor, seed));
  const measures = $derived(map && measurer(source.monsters, source.walking)(map, notes));
  const locks = $derived(measures?.locks ?? 0);
  const things = $derived({
    ...(map ? refsOn(map) : { monsters: [], items: [], npcs: [] }),
    maps: map?.dressing?.vaults.map((vault) => vault.map) ?? [],
  });

  const close = () => lab.go({ seed: undefined });
  const placeOf = (kind: keyof typeof things, id: string): Place =>
    kind === 'maps' ? { type: 'file', path: id } : { type: 'definition', kind, id };
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape closes it from any control within) -->
<section
  aria-label="Enlarged floor"
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && close()}
  {@attach (section) => section.focus()}
>
  <header>
    <h3>Seed {seed}, floor {lab.floor}{lab.showsA ? ' of A' : ''}</h3>
    <span class="muted grow clip">
      {map ? `${map.width}×${map.height} · ${counted(locks, 'lock')}` : ''}
    </span>
    <IconButton
      icon={Route}
      label="Show the route"
      aria-pressed={showsRoute}
      onclick={() => (showsRoute = !showsRoute)}
    />
    <IconButton
      icon={Pin}
      label="Pin this seed"
      aria-pressed={lab.pins.includes(seed)}
      onclick={() => lab.togglePin(seed)}
    />
    <button
      class="button"
      title="Saves this floor as a Tiled map, to edit by hand"
      disabled={!map}
      onclick={() => bake(project, panes, made!, `${lab.id}-floor-${lab.floor}-seed-${seed}`)}
    >
      <Flame size={13} /> Bake
    </button>
    {#if !project.isDataOnly}
      <button
        class="button"
        title={lab.showsA ? 'Only B can be played. Go back to A first.' : undefined}
        disabled={!map || lab.showsA}
        onclick={() => lab.play(seed)}
      >
        <Play size={13} /> Play this floor
      </button>
    {/if}
    <IconButton icon={X} label="Close the floor" shortcut="Esc" onclick={close} />
  </header>
  {#each notes?.unmet ?? [] as { message }, index (index)}<p class="warning unmet">
      {message}
    </p>{/each}
  {#if map && measures}
    <div class="body">
      <div class="picture">
        <FloorPicture floor={map} {source} {showsRoute} label="Floor {lab.floor} of seed {seed}" />
      </div>
      <div class="facts">
        <dl>
          {#each measuresOf([measures]) as name (name)}
            <dt class="muted" title={MEASURES[name].help}>{MEASURES[name].label}</dt>
            <dd>{measures[name]}</dd>
          {/each}
        </dl>
        {#each ['maps', 'npcs', 'monsters', 'items'] as const as kind (kind)}
          <ul aria-label={kind === 'maps' ? 'vaults' : kind}>
            {#each new Set(things[kind]) as id (id)}
              <li>
                <a class="option" href={panes.urlOf(placeOf(kind, id))}>
                  <ThingIcon {kind} {id} size={18} />
                  <span class="grow clip">{baseName(id)}</span>
                  {things[kind].filter((other) => other === id).length}
                </a>
                {#if kind === 'monsters'}<p class="cost"><MonsterCost {id} /></p>{/if}
              </li>
            {/each}
          </ul>
        {/each}
      </div>
    </div>
  {:else}
    <p class="empty">{conflict?.message}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
    container-type: inline-size;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    padding: 4px 6px 4px 12px;
  }

  h3 {
    font-size: 13px;
  }

  .unmet {
    padding: 0 12px 6px;
    font-size: 12px;
  }

  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .picture {
    flex: 1;
    min-height: 160px;
  }

  .facts {
    flex: 0 0 200px;
    overflow: auto;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    margin: 0;
    padding: 4px 12px 8px;
    text-align: end;
  }

  dt {
    text-align: start;
  }

  ul:has(li) {
    padding: 4px;
    border-top: 1px solid var(--line);
  }

  a {
    min-height: 24px;
    color: inherit;
    text-decoration: none;
  }

  .cost {
    display: flex;
    gap: 8px;
    margin: -2px 0 2px 34px;
  }

  @container (width < 520px) {
    .body {
      flex-direction: column;
    }
  }
</style>
