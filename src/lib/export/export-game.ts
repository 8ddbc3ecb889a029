// A checked project, made into what is handed to players.
import { checkProject } from '../content/checker';
import type { Files } from '../content/files';
import { gameFiles } from '../content/game-files';
import { resolveContent } from '../engine';
import type { Bundle, Choices } from '../model/bundle';
import type { Payload } from '../player/payload';
import { roundedPath } from '../render/icon-path';
import { iconsNeeded } from '../render/looks';
import { toZip } from '../storage/zip';
import { gamePage, type ExportedGame } from './page';

/** The name that itch.io and other hosts look for at the top of a zip. */
export const INDEX_FILE = 'index.html';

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

/** The game as one page. The game's own files, and no others, go with it if it is `editable`. */
export function exportGame(player: Uint8Array, files: Files, game: ExportedGame): string {
  if (!resolveContent(game.bundle, game.preset).editable) return gamePage(player, game);
  return gamePage(player, game, toZip(gameFiles(files, checkProject(files))));
}

export const zipOfPage = (page: string): Uint8Array =>
  toZip(new Map([[INDEX_FILE, { bytes: new TextEncoder().encode(page) }]]));
