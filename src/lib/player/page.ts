// The one HTML file of an exported game.
import { gzipSync, strToU8 } from 'fflate';
import { resolveContent } from '../engine/game';
import { toBase64 } from '../model/base64';
import type { Bundle, Choices } from '../model/bundle';
import { withPicturesOnce } from '../model/scenery';
import { roundedPath } from '../render/icon-path';
import { iconsNeeded } from '../render/looks';

export const PAYLOAD_ID = 'game';

export interface Payload {
  /** Names the game's saves. The title, so that they outlive a new export. */
  id: string;
  bundle: Bundle;
  icons: Record<string, string>;
  preset: Choices;
}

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

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The player is most of a small game's size, and packs to a third. The browser unpacks it by itself. */
const loaderOf = (script: string): string =>
  `new Response(new Blob([Uint8Array.from(atob("${toBase64(gzipSync(strToU8(script), { level: 9, mtime: 0 }))}"),c=>c.charCodeAt())])` +
  `.stream().pipeThrough(new DecompressionStream("gzip"))).text()` +
  `.then(textContent=>document.body.append(Object.assign(document.createElement("script"),{textContent})))`;

/** `script` is the built player. */
export function gamePage(script: string, game: Omit<Payload, 'id'>): string {
  const { title, language } = resolveContent(game.bundle, game.preset);
  const bundle = { ...game.bundle, maps: withPicturesOnce(game.bundle.maps) };
  const payload: Payload = { id: title, ...game, bundle };
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<link rel="icon" href="data:,">
<style>body{margin:0;background:#0b0a12}main{position:fixed;inset:0}</style>
</head>
<body>
<main></main>
<script type="application/json" id="${PAYLOAD_ID}">${JSON.stringify(payload).replaceAll('<', '\\u003c')}</script>
<script>${loaderOf(script)}</script>
</body>
</html>
`;
}
