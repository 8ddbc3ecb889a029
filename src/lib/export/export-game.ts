// A checked project, made into what is handed to players.
import type { Files } from '../content/files';
import { resolveContent } from '../engine/game';
import type { Bundle, Choices } from '../model/bundle';
import type { Payload } from '../player/payload';
import { roundedPath } from '../render/icon-path';
import { iconsNeeded } from '../render/looks';
import { toZip } from '../storage/zip';
import { gamePage } from './page';

/** The name that itch.io and other hosts look for at the top of a zip. */
export const INDEX_FILE = 'index.html';

/** Earlier exports, which are often written into the project's own folder. */
const EXPORTED = /\.(html?|zip)$/i;

/** The paths of just the icons that a game can show, out of all that `pathOf` knows. */
export function iconsFor(
  { game, definitions, maps }: Bundle,
  { overrides = [] }: Choices,
  pathOf: (name: string) => string | undefined,
): Payload['icons'] {
  const changes = overrides.map(({ path, value }) => ({ [path]: value }));
  return Object.fromEntries(
    iconsNeeded({ game: { ...game, changes }, definitions, maps }).flatMap((name) => {
      const path = pathOf(name);
      return path === undefined ? [] : [[name, roundedPath(path)] as const];
    }),
  );
}

/** The game as one page. The project's files go with it only if the game is `editable`. */
export function exportGame(script: string, files: Files, game: Omit<Payload, 'id'>): string {
  if (!resolveContent(game.bundle, game.preset).editable) return gamePage(script, game);
  return gamePage(
    script,
    game,
    toZip(new Map([...files].filter(([path]) => !EXPORTED.test(path)))),
  );
}

export const zipOfPage = (page: string): Uint8Array =>
  toZip(new Map([[INDEX_FILE, { bytes: new TextEncoder().encode(page) }]]));
