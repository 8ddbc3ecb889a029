// Text to documents. The format is told from the text, never from the file's name.
import { JsonInput, XmlInput, type Input } from './codec/input';
import { readMapFrom, readTemplateFrom } from './codec/map';
import { readTilesetFrom } from './codec/tileset';
import { TiledError } from './error';
import type { Template, TiledMap, Tileset } from './model';
import type { Layout } from './origin';
import { Fault } from './syntax/fault';
import { entryOf, parseJson, type JsonNode } from './syntax/json';
import { parseElement } from './syntax/xml';

export type TiledDocument =
  | { readonly kind: 'map'; readonly map: TiledMap }
  | { readonly kind: 'tileset'; readonly tileset: Tileset }
  | { readonly kind: 'template'; readonly template: Template };

export type DocumentKind = TiledDocument['kind'];

const KINDS: readonly DocumentKind[] = ['map', 'tileset', 'template'];

function positionAt(text: string, offset: number): { line: number; column: number } {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

function kindOfJson(root: JsonNode): DocumentKind | undefined {
  const has = (key: string): boolean => entryOf(root, key) !== undefined;
  if (has('type')) return KINDS.find((kind) => kind === entryOf(root, 'type')!.node.value);
  if (!has('tilewidth')) return undefined;
  return has('layers') ? 'map' : 'tileset';
}

function layoutOf(text: string, { offset, raw }: { offset: number; raw: string }): Layout {
  return {
    before: text.slice(0, offset),
    after: text.slice(offset + raw.length),
    indent: /\n([ \t]*)</.exec(raw)?.[1] ?? ' ',
    lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
  };
}

function open(text: string): { kind: DocumentKind; input: Input } | undefined {
  const first = /\S/.exec(text)?.[0];
  if (first !== '<' && first !== '{') return undefined;
  const root = first === '<' ? parseElement(text) : parseJson(text);
  const kind = 'tag' in root ? KINDS.find((name) => name === root.tag) : kindOfJson(root);
  if (!kind) return undefined;
  const input = 'tag' in root ? new XmlInput(root) : new JsonInput(root);
  if (input.format === 'json') input.string('type');
  input.origin.layout = layoutOf(text, root);
  return { kind, input };
}

function located<T>(text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { line, column } = positionAt(text, error.offset);
    throw new TiledError(error.message, line, column);
  }
}

function causeIn(text: string): string {
  if (text.trim() === '') return ': the file is empty';
  if (/^version \S*git-lfs/.test(text)) return ', but a Git LFS pointer to one. Run "git lfs pull"';
  const start = /^\s*[{<]/.test(text) ? undefined : /^[{<]/m.exec(text)?.[0];
  return start ? `: remove what stands before its opening "${start}"` : '';
}

export function notOfKind(
  wanted: DocumentKind,
  found: DocumentKind | undefined,
  text: string,
): TiledError {
  const message = found
    ? `This is a Tiled ${found}, not a ${wanted}.`
    : `This is not a Tiled ${wanted}${causeIn(text)}.`;
  return new TiledError(message, 1, 1);
}

function readAs<T>(text: string, wanted: DocumentKind, read: (input: Input) => T): T {
  return located(text, () => {
    const opened = open(text);
    if (opened?.kind !== wanted) throw notOfKind(wanted, opened?.kind, text);
    return read(opened.input);
  });
}

/** @throws TiledError, as do all the readers. */
export const readMap = (text: string): TiledMap => readAs(text, 'map', readMapFrom);

export const readTileset = (text: string): Tileset => readAs(text, 'tileset', readTilesetFrom);

export const readTemplate = (text: string): Template => readAs(text, 'template', readTemplateFrom);

/**
 * Whichever of the three the text is, or undefined if it is none of Tiled's. `before` is an earlier
 * reading of the file: a layer whose text has not changed shares its cells, which saves much time.
 */
export function readDocument(text: string, before?: TiledDocument): TiledDocument | undefined {
  return located(text, () => {
    const { kind, input } = open(text) ?? {};
    if (!input) return undefined;
    if (kind === 'map')
      return { kind, map: readMapFrom(input, before?.kind === 'map' ? before.map : undefined) };
    if (kind === 'tileset') return { kind, tileset: readTilesetFrom(input) };
    return { kind: 'template', template: readTemplateFrom(input) };
  });
}
