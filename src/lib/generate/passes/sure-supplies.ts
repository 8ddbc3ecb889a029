// `atLeastEvery`: what luck has left off too many floors in a row is put on the next.
import type { FloorPlan } from '../plan';

type Sure = FloorPlan['items']['sure'];

/** No floor looks further back than about this, since it is put on one floor in so many in any case. */
const LOOK_BACK = 32;

/**
 * A floor's draws with each entry that is due, in the place of one that is not sure if there is
 * one. `drawnOn` gives what luck alone puts on a floor.
 */
export function withSureSupplies(
  sure: Sure,
  floor: number,
  drawnOn: (floor: number) => string[],
): { refs: string[]; added: number } {
  const refs = [...drawnOn(floor)];
  let added = 0;
  for (const { ref, minDepth, atLeastEvery: span = 1 } of sure) {
    if (refs.includes(ref)) continue;
    const period = span * Math.ceil(LOOK_BACK / span);
    const since = (floor - minDepth) % period;
    let without = 1;
    while (without <= since && !drawnOn(floor - without).includes(ref)) without++;
    if (without % span !== 0 && since !== period - 1) continue;
    const spare = refs.findLastIndex((one) => sure.every((entry) => entry.ref !== one));
    refs[spare < 0 ? refs.length : spare] = ref;
    added++;
  }
  return { refs, added };
}
