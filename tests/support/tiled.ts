import { Cells, readMap, resolveMap, writeMap } from '../../src/lib/tiled';

const attributes = (values) =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

/** A TMX file of 2×2 cells of 16 pixels unless told otherwise. Its body starts on line 3. */
export function tmx(body = '', given = {}) {
  const all = {
    version: '1.10',
    orientation: 'orthogonal',
    width: 2,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    ...given,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map${attributes(all)}>\n${body}\n</map>\n`;
}

export const tmj = (given = {}) =>
  JSON.stringify(
    { type: 'map', width: 2, height: 2, tilewidth: 16, tileheight: 16, layers: [], ...given },
    null,
    2,
  );

export const tsx = (body = '', given = {}) =>
  `<tileset${attributes({ name: 'set', tilewidth: 16, tileheight: 16, ...given })}>${body}</tileset>`;

/** An embedded tileset with no art, whose gid 2 is a wall. */
export const PLAIN = tsx('<tile id="1" type="wall"/>', { firstgid: 1 });

export const csvLayer = (csv, given = {}) =>
  `<layer${attributes({ name: 'Ground', ...given })}><data encoding="csv">${csv}</data></layer>`;

export const objectLayer = (body, given = {}) =>
  `<objectgroup${attributes(given)}>${body}</objectgroup>`;

export function object(given, properties = {}, shape = '') {
  const list = Object.entries(properties).map(
    ([name, value]) => `<property${attributes({ name, value })}/>`,
  );
  const inner = list.length > 0 ? `<properties>${list.join('')}</properties>` : '';
  return `<object${attributes(given)}>${inner}${shape}</object>`;
}

export const resolved = (text, files = {}, path = 'maps/a.tmx') =>
  resolveMap(readMap(text), path, { read: (name) => files[name], has: (name) => name in files });

export const gidsOf = (layer) => [...layer.cells.copy({ ...layer, x: 0, y: 0 })];

/** What a document means, as plain data: without how it was written. */
export function meaning(value, isInfinite = false) {
  if (value instanceof Cells) return value.chunks().map(({ x, y, gids }) => [x, y, gids.join()]);
  if (value instanceof Map || Array.isArray(value))
    return [...value].map((one) => meaning(one, isInfinite));
  if (typeof value !== 'object') return value;
  // An infinite layer has no size, and TMX and JSON write different things in its place.
  const unsaid = isInfinite && value.kind === 'tiles' ? ['origin', 'width', 'height'] : ['origin'];
  const entries = Object.entries(value).filter(([key]) => !unsaid.includes(key));
  return Object.fromEntries(
    entries.map(([key, entry]) => [key, meaning(entry, isInfinite || value.infinite)]),
  );
}

/** The map as read, and as read again after being written in each format. */
export function everyWay(text) {
  const map = readMap(text);
  return [map, readMap(writeMap(map, 'xml')), readMap(writeMap(map, 'json'))];
}
