<script lang="ts">
  import { capitalize } from '../../text/phrasebook';
  import { getPlayable } from '../playable-game';
  import CardView from '../game/CardView.svelte';

  let { picked = $bindable() }: { picked: string | undefined } = $props();

  const playable = getPlayable();
  const { content, say } = playable;
  const group = $props.id();
</script>

<fieldset>
  <legend>{say('pickHero')}</legend>
  {#each Object.entries(content.heroes) as [id, hero] (id)}
    <label>
      <input type="radio" name={group} value={id} bind:group={picked} />
      <CardView
        card={{
          title: capitalize(hero.name),
          sprite: { of: hero, kind: 'heroes' },
          description: playable.worded(hero.description, id),
          facts: [],
        }}
      />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
    gap: 0.5em;
  }
  legend {
    padding: 0 0 0.4em;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.45em;
    background: var(--raised);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--gold);
  }
</style>
