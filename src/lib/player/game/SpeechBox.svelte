<!-- Words that wait to be read. -->
<script lang="ts">
  import type { Witnessed } from '../../engine';
  import { capitalize } from '../../text/phrasebook';
  import { takeFocus } from '../focus';
  import { claim, controlOf, isReserved } from '../keys';
  import type { Run } from '../run.svelte';
  import { isTouchScreen } from '../touch';
  import Sprite from '../Sprite.svelte';

  interface Props {
    run: Run;
    speech: { text: string; target?: Witnessed };
    onnext: () => void;
    /** What Escape does, if not the same. */
    onskip?: () => void;
  }

  const { run, speech, onnext, onskip = onnext }: Props = $props();

  const id = $props.id();
  const { target } = $derived(speech);
  const name = $derived(target ? capitalize(target.name) : run.game.content.title);

  function onkeydown(event: KeyboardEvent): void {
    const isNext = ['Space', 'Enter'].includes(event.code) || controlOf(event) === 'talk';
    const act = event.key === 'Escape' ? onskip : isNext && onnext;
    if (!act || isReserved(event)) return;
    claim(event);
    // A key that is still held from before must not turn the page.
    if (!event.repeat) act();
  }
</script>

<div class="cover" role="dialog" aria-label={name} tabindex="-1" {onkeydown} onclick={onnext}>
  <div class="speech box">
    {#if target}<Sprite of={run.game.definitionOf(target)} kind={target.kind} />{/if}
    <p {id} aria-live="polite">
      {#if target}<strong>{name}</strong>{/if}{speech.text}
    </p>
    <button class="quiet" aria-label={run.say('goOn')} aria-describedby={id} {@attach takeFocus}>
      ▸
    </button>
  </div>
  {#if onskip !== onnext && isTouchScreen()}
    <button class="skip" onclick={(event) => (event.stopPropagation(), onskip())}>
      {run.say('skip')}
    </button>
  {/if}
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 0.8em;
  }
  .speech {
    --size: 4em;
    display: flex;
    align-items: center;
    gap: 0.9em;
    width: min(100%, 42em);
    max-height: 100%;
    margin: 0 auto auto;
    overflow: auto;
    padding: 0.8em 1em;
  }
  .speech p {
    flex: 1;
    font: 1.15em/1.4 var(--serif);
    white-space: pre-line;
  }
  .skip {
    position: absolute;
    inset: auto 0.8em 0.8em auto;
  }
  strong {
    display: block;
    color: var(--gold);
  }
  .speech button {
    align-self: end;
    padding: 0.1em 0.6em;
  }
</style>
