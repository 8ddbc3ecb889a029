<!-- Changes the key for each action. -->
<script lang="ts">
  import { actionsOf, isFixed, rebound, STEPS, type KeyAction } from '../bindings';
  import { getPlayable } from '../playable-game';
  import { claim, isReserved, keyLabel } from '../keys';
  import Panel from '../Panel.svelte';
  import { chooseKeys, preferences } from '../preferences.svelte';

  const { onleave }: { onleave: () => void } = $props();

  const WAYS = {
    n: 'north',
    s: 'south',
    w: 'west',
    e: 'east',
    nw: 'northwest',
    ne: 'northeast',
    sw: 'southwest',
    se: 'southeast',
  } as const;
  const HELD_WITH_OTHERS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead)$/;

  const { say, content } = getPlayable();
  const scheme = content.movement;
  const isStep = (action: KeyAction): action is keyof typeof STEPS => action in STEPS;
  const nameOf = (action: KeyAction): string => say(isStep(action) ? WAYS[action] : action);
  const actions = actionsOf(scheme)
    .filter((action) => action !== 'undo' || content.undo)
    .sort((a, b) => Number(isStep(b)) - Number(isStep(a)));
  let waiting = $state<KeyAction>();
  let news = $state('');

  function listen(action: KeyAction, { currentTarget }: { currentTarget: HTMLElement }): void {
    // Safari does not focus a button that is clicked.
    currentTarget.focus();
    waiting = action;
    news = say('pressKeyFor', { action: nameOf(action) });
  }

  function cancel(): void {
    if (waiting) [waiting, news] = [undefined, ''];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!waiting || event.key === 'Tab' || HELD_WITH_OTHERS.test(event.key)) return;
    if (isReserved(event)) return;
    claim(event);
    if (event.key === 'Escape' || !event.isTrusted) return cancel();
    if (event.repeat) return;
    if (isFixed(event)) return void (news = say('keyIsFixed'));
    const before = actions.map((action) => keyLabel(action, scheme));
    chooseKeys(scheme, rebound(scheme, preferences.keys[scheme], waiting, event));
    news = actions
      .filter((action, index) => action === waiting || keyLabel(action, scheme) !== before[index])
      .map((action) => say('keyIsNow', { action: nameOf(action), key: keyLabel(action, scheme) }))
      .join(' ');
    waiting = undefined;
  }

  function reset(): void {
    chooseKeys(scheme, {});
    news = say('keysAreReset');
  }
</script>

<Panel title={say('keys')} leave={say('back')} {onleave}>
  <p role="status">{news || say('keysHint')}</p>
  <ul>
    {#each actions as action (action)}
      <li>
        <!-- Firefox clicks a button as Space comes up, which would ask for a key again. -->
        <button
          data-row
          class={{ primary: waiting === action }}
          onclick={(event) => listen(action, event)}
          onblur={cancel}
          {onkeydown}
          onkeyup={(event) => !waiting && keyLabel(action, scheme) === 'Space' && claim(event)}
        >
          {nameOf(action)} <kbd>{waiting === action ? '…' : keyLabel(action, scheme)}</kbd>
        </button>
      </li>
    {/each}
    <li><button data-row class="quiet" onclick={reset}>{say('resetKeys')}</button></li>
  </ul>
</Panel>

<style>
  p {
    min-height: 2.8em;
  }
  ul {
    columns: 13em;
  }
  li {
    padding-bottom: 0.4em;
    break-inside: avoid;
  }
  li button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    width: 100%;
    padding-block: 0.3em;
    outline-offset: -2px;
  }
</style>
