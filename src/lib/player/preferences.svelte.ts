// What a player has switched on or off, and their keys. It holds for every game in this browser.
import { chosenIn, type Chosen, type Scheme } from './bindings';

const KEY = 'delvewright/preferences';

const SWITCHES = { classic: false, sound: true, timing: true };

export type Switch = keyof typeof SWITCHES;

/** Storage may be refused, and then they last as long as the page. */
function stored(): Partial<typeof SWITCHES> & { keys?: Partial<Record<Scheme, unknown>> } {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

const { keys, ...switches } = stored();

export const preferences = $state({
  ...SWITCHES,
  ...switches,
  keys: { grid: chosenIn('grid', keys?.grid), side: chosenIn('side', keys?.side) },
});

function keep(): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // See `stored`.
  }
}

export function toggle(name: Switch): void {
  preferences[name] = !preferences[name];
  keep();
}

export function chooseKeys(scheme: Scheme, chosen: Chosen): void {
  preferences.keys[scheme] = chosen;
  keep();
}
