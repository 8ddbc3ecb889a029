<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { Data } from '../../model/data';
  import { twinOf } from '../../text/phrasebook';
  import { getPlayable } from '../playable-game';
  import { randomSeed, type NewGame } from '../new-game';
  import Panel from '../Panel.svelte';
  import { accepts, isSame } from '../settings';
  import { termFor } from '../words';
  import HeroPicker from './HeroPicker.svelte';
  import SettingInput from './SettingInput.svelte';

  interface Props {
    /** Suggested again, apart from the seed. */
    last: NewGame | undefined;
    onbegin: (choices: NewGame) => void;
    onleave: () => void;
  }

  const { last, onbegin, onleave }: Props = $props();

  const id = $props.id();
  const playable = getPlayable();
  const { say } = playable;
  // Where every level is drawn, as in a side view, the seed makes no dungeon.
  const isDrawn = playable.content.levels.every(({ map }) => map !== undefined);
  const seedHint = isDrawn ? twinOf(playable.content, 'seedHint', 'Side') : 'seedHint';
  const suggested = playable.fit(untrack(() => last) ?? {});

  let name = $state(suggested.name);
  let difficulty = $state(suggested.difficulty);
  let hero = $state(suggested.hero ?? Object.keys(playable.content.heroes)[0]);
  let seed = $state<number | null>(randomSeed());
  let complaint = $state<string>();
  const picks = new SvelteMap<string, Data | undefined>(
    suggested.overrides.map(({ path, value }) => [path, value]),
  );
  const settings = $derived(playable.settings(difficulty));

  function submit(event: MouseEvent): void {
    event.preventDefault();
    const changed = settings.filter(({ path, value }) => !isSame(picks.get(path) ?? value, value));
    const unfit = changed.find((setting) => !accepts(setting, picks.get(setting.path)!));
    const overrides = changed.map(({ path }) => ({ path, value: picks.get(path)! }));
    if (unfit) complaint = say('badSetting', { setting: unfit.label });
    else if (!playable.canGenerate({ difficulty, overrides })) complaint = say('crowdedSettings');
    else if (seed !== null && !(Number.isSafeInteger(seed) && seed >= 0)) {
      complaint = say('badSetting', { setting: say('seed') });
    } else onbegin({ name, seed: seed ?? randomSeed(), difficulty, overrides, hero });
  }
</script>

<Panel title={say('newGame')} leave={say('back')} {onleave}>
  <!-- Not checked by the browser: a difficulty may put an untouched value outside its range. -->
  <form novalidate>
    <label for="{id}-name">{say('heroName')}</label>
    <input
      id="{id}-name"
      maxlength="40"
      autocomplete="off"
      bind:value={name}
      onfocus={(event) => event.currentTarget.select()}
    />

    {#if hero !== undefined}<HeroPicker bind:picked={hero} />{/if}

    {#if playable.difficulties.length > 1}
      <label for="{id}-difficulty">{say('difficulty')}</label>
      <select id="{id}-difficulty" bind:value={difficulty}>
        {#each playable.difficulties as option (option)}
          <option value={option}>{termFor(say, 'difficulty', option)}</option>
        {/each}
      </select>
    {/if}

    {#each settings as setting, index (index)}
      <SettingInput
        {setting}
        picked={picks.get(setting.path)}
        onpick={(value) => picks.set(setting.path, value)}
      />
    {/each}

    <label for="{id}-seed">{say('seed')}</label>
    <input id="{id}-seed" type="number" min="0" aria-describedby="{id}-hint" bind:value={seed} />
    <p id="{id}-hint" class="hint">{say(seedHint)}</p>

    {#if complaint}<p class="alert" role="alert">{complaint}</p>{/if}
    <!-- Enter in a box clicks it too. A frame without allow-forms never tells of a submit. -->
    <button class="primary" onclick={submit}>{say('begin')}</button>
  </form>
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: center;
    gap: 0.7em 1.2em;
  }
  form .hint {
    grid-column: 2;
    margin-top: -0.4em;
  }
  .alert,
  button {
    grid-column: 1 / -1;
  }
  /* On a phone the settings fill more than the screen. */
  button {
    position: sticky;
    bottom: 0;
    box-shadow: 0 0 0.8em #0008;
  }
  form :global(:is(input, select)) {
    scroll-margin-bottom: 4em;
  }
</style>
