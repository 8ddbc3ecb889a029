// A gamepad presses keys, so that every screen that takes the keyboard takes it too.

interface Key {
  code: string;
  key: string;
}

const arrow = (way: string): Key => ({ code: `Arrow${way}`, key: `Arrow${way}` });

const CONFIRM: Key = { code: 'Space', key: ' ' };

/** By button of the standard layout. The keys that share a button belong to different screens. */
const BUTTONS: Record<number, Key> = {
  0: CONFIRM,
  1: { code: 'Escape', key: 'Escape' },
  2: { code: 'KeyX', key: 'g' },
  3: { code: 'KeyE', key: 'o' },
  4: { code: 'Slash', key: '?' },
  5: { code: 'Period', key: '>' },
  6: { code: 'Backspace', key: 'Backspace' },
  7: { code: 'KeyR', key: 'r' },
  8: { code: 'KeyM', key: 'm' },
  9: { code: 'KeyI', key: 'i' },
  12: arrow('Up'),
  13: arrow('Down'),
  14: arrow('Left'),
  15: arrow('Right'),
};

/** By axis of the left stick, the buttons that its two ends stand for. */
const STICK = [
  [14, 15],
  [12, 13],
] as const;
const TILT = 0.6;

const ARROWS_FROM = 12;
const REPEAT_MS = { first: 300, then: 110 };

function buttonsDown(): Set<number> {
  const down = new Set<number>();
  for (const pad of navigator.getGamepads()) {
    pad?.buttons.forEach(({ pressed }, button) => pressed && button in BUTTONS && down.add(button));
    STICK.forEach((ends, axis) => {
      const tilt = pad?.axes[axis] ?? 0;
      if (Math.abs(tilt) > TILT) down.add(ends[tilt < 0 ? 0 : 1]);
    });
  }
  return down;
}

/** What a browser does with a real key that nothing has claimed. */
function actByDefault(root: HTMLElement, target: HTMLElement, key: Key): void {
  if (key === CONFIRM) return target.click();
  const way = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key.key];
  const stops = [...root.querySelectorAll<HTMLElement>('button, input, select')].filter(
    (stop) => !stop.closest('[inert]'),
  );
  if (way) stops.at((stops.indexOf(target) + way) % stops.length)?.focus();
}

/** An attachment. It acts while the focus is within `root`. */
export function takeGamepad(root: HTMLElement): () => void {
  /** When each held button next repeats. */
  const held = new Map<number, number>();
  let request: number | undefined;

  function send(type: string, button: number, repeat = false): void {
    const target = document.activeElement;
    const key = BUTTONS[button]!;
    if (!(target instanceof HTMLElement) || !root.contains(target)) return;
    const isFree = target.dispatchEvent(
      new KeyboardEvent(type, { ...key, repeat, bubbles: true, cancelable: true }),
    );
    if (isFree && type === 'keydown') actByDefault(root, target, key);
  }

  function poll(now: number): void {
    const down = buttonsDown();
    for (const button of held.keys())
      if (!down.has(button) && held.delete(button)) send('keyup', button);
    for (const button of down) {
      const due = held.get(button);
      if (due !== undefined && (button < ARROWS_FROM || now < due)) continue;
      held.set(button, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.then));
      send('keydown', button, due !== undefined);
    }
    request = navigator.getGamepads().some(Boolean) ? requestAnimationFrame(poll) : undefined;
  }

  const start = (): void => void (request ??= requestAnimationFrame(poll));
  addEventListener('gamepadconnected', start);
  // A page that is not secure has no gamepads.
  if ('getGamepads' in navigator) start();
  return () => {
    removeEventListener('gamepadconnected', start);
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
