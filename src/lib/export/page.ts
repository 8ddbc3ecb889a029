// The one HTML file of an exported game.
import { sha256 } from '@noble/hashes/sha2.js';
import { gunzipSync, gzipSync, strToU8 } from 'fflate';
import { resolveContent } from '../engine';
import { toBase64 } from '../model/base64';
import { withPicturesOnce } from '../model/scenery';
import { PAYLOAD_ID, type Payload } from '../player/payload';
import { phrasebook } from '../text/phrasebook';

export type ExportedGame = Omit<Payload, 'id' | 'formerIds'>;

export const PLAYER_ID = 'player';
export const PROJECT_ID = 'project';

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** As base64, nothing that an author wrote can be taken for markup. */
const block = (id: string, bytes: Uint8Array): string =>
  `<script type="application/octet-stream" id="${id}">${toBase64(bytes)}</script>`;

/** The bytes of one of a page's blocks, still as base64. */
export const blockIn = (page: string, id: string): string | undefined =>
  new RegExp(`<script type="application/octet-stream" id="${id}">([^<]*)<`).exec(page)?.[1];

const packed = (text: string): Uint8Array => gzipSync(strToU8(text), { level: 9, mtime: 0 });

/** The player and the content pack to under two fifths, and the browser unpacks them by itself. */
const LOADER = `
Promise.all(["${PLAYER_ID}", "${PAYLOAD_ID}"].map(async (id) => {
  const block = document.getElementById(id);
  const bytes = Uint8Array.from(atob(block.text), (c) => c.charCodeAt());
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (block.text = await new Response(stream).text());
})).then(([text]) => document.body.append(Object.assign(document.createElement("script"), { text })));
`;

/** Only these scripts may run, and nothing may be fetched. */
const policyFor = (scripts: Uint8Array[]): string =>
  [
    "default-src 'none'",
    `script-src ${scripts.map((one) => `'sha256-${toBase64(sha256(one))}'`).join(' ')}`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'media-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** `player` is the built player, gzipped, and `project` a zip of the files that the game was made from. */
export function gamePage(player: Uint8Array, game: ExportedGame, project?: Uint8Array): string {
  const content = resolveContent(game.bundle, game.preset);
  const say = phrasebook(content);
  const bundle = { ...game.bundle, maps: withPicturesOnce(game.bundle.maps) };
  const { title, id = title, formerTitles } = content;
  const payload: Payload = { id, formerIds: [title, ...formerTitles], ...game, bundle };
  const blocks = [
    block(PLAYER_ID, player),
    block(PAYLOAD_ID, packed(JSON.stringify(payload))),
    ...(project ? [block(PROJECT_ID, project)] : []),
  ];
  return `<!doctype html>
<html lang="${content.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor([strToU8(LOADER), gunzipSync(player)])}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Delvewright">
<title>${escapeText(content.title)}</title>
<link rel="icon" href="data:,">
<style>body{margin:0;color:#ece7f5;background:#0b0a12}main{position:fixed;inset:0}</style>
</head>
<body>
<main></main>
<noscript>${escapeText(`${say('needsScripts')} ${say('iconCredit')}`)}</noscript>
${blocks.join('\n')}
<script>${LOADER}</script>
</body>
</html>
`;
}
