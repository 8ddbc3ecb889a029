// With no core to spare, work in the background would slow down every key and click, so it waits.

const QUIET_MS = 400;

const hasSpareCores = (globalThis.navigator?.hardwareConcurrency ?? 2) > 2;

let lastInput = -Infinity;

for (const type of hasSpareCores ? [] : ['keydown', 'pointerdown', 'pointerup', 'input'])
  globalThis.addEventListener?.(type, () => (lastInput = performance.now()), true);

/** Settles once the designer has left the keys and the pointer alone for a moment. */
export async function spareTime(quietMs = QUIET_MS): Promise<void> {
  for (let wait; (wait = lastInput + quietMs - performance.now()) > 0;)
    await new Promise((resolve) => setTimeout(resolve, wait));
}
