import { createRequire } from 'node:module';

type IconSet = { icons: Record<string, { body: string }> };

/** Every icon by name. The set is large, so it is read only when asked for. */
export const allIcons = (): IconSet['icons'] =>
  (createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as IconSet).icons;
