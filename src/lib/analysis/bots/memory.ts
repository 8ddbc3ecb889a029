// Handing what one bot has learned to another.
import { Random } from '../../model/random';

/** All else that a bot holds is replaced and never changed in place, so two bots can share it. */
function copied(value: unknown): unknown {
  if (value instanceof Map) return new Map([...value].map(([key, one]) => [key, copied(one)]));
  if (value instanceof Set) return new Set(value);
  return value instanceof Random ? new Random(value.state) : value;
}

/** Gives `to` every field of `from`, but for those that say whose it is. */
export function copyMemory<Part extends object>(from: Part, to: Part): void {
  for (const [name, value] of Object.entries(from))
    if (name !== 'bot' && name !== 'guide') Object.assign(to, { [name]: copied(value) });
}
