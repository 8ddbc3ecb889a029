// What a player has switched on or off. It holds for every game in this browser.

const KEY = 'delvewright/preferences';

const DEFAULTS = { classic: false, sound: true, timing: true };

export type Switch = keyof typeof DEFAULTS;

/** Storage may be refused, and then they last as long as the page. */
function stored(): typeof DEFAULTS {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return DEFAULTS;
  }
}

export const preferences = $state({ ...stored() });

export function toggle(name: Switch): void {
  preferences[name] = !preferences[name];
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // See `stored`.
  }
}
