// Names and properties as they stand in a file's text, for changing one and no other byte.
import type { Sourced } from './model';
import { entryOf, type JsonNode } from './syntax/json';
import { attributeOffset, escapeAttribute, escapeText, type Element } from './syntax/xml';

export interface WrittenText {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What must stand from `start` to `end` for the value to be `text`. */
  encode(text: string): string;
}

/** A single value, or else a class's members or a list's entries. */
export type Written = WrittenText | ReadonlyMap<string | number, Written>;

function ofAttribute(element: Element, name: string): WrittenText | undefined {
  const text = element.attributes[name];
  if (text === undefined) return undefined;
  const at = attributeOffset(element, name);
  const [whole, quote, raw] = /^[^=]*=\s*(["'])(.*?)\1/s.exec(
    element.raw.slice(at - element.offset),
  )!;
  const end = at + whole.length - 1;
  const encode = (value: string): string =>
    quote === '"' ? escapeAttribute(value) : escapeAttribute(value).replaceAll("'", '&apos;');
  return { text, start: end - raw!.length, end, encode };
}

function ofContent({ raw, offset, text }: Element): WrittenText {
  const start = /^<(?:"[^"]*"|'[^']*'|[^>])*>/.exec(raw)![0].length;
  const end = Math.max(start, raw.lastIndexOf('</'));
  const lineBreak = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
  const encode = (value: string): string => escapeText(value).replaceAll('\n', lineBreak);
  return { text, start: offset + start, end: offset + end, encode };
}

function ofElement(element: Element): Written {
  if (element.attributes.type === 'class') return inElement(element);
  if (element.attributes.type !== 'list')
    return ofAttribute(element, 'value') ?? ofContent(element);
  const items = element.children.filter(({ tag }) => tag === 'item');
  return new Map(items.map(ofElement).entries());
}

const inElement = ({ children }: Element): Map<string, Written> =>
  new Map(
    children
      .flatMap((child) => (child.tag === 'properties' ? child.children : []))
      .flatMap((one) =>
        one.tag === 'property' ? [[one.attributes.name ?? '', ofElement(one)]] : [],
      ),
  );

export function ofNode({ kind, value, entries, offset, raw }: JsonNode): Written {
  if (kind === 'object') return new Map(entries.map(({ key, node }) => [key, ofNode(node)]));
  if (kind === 'array')
    return new Map(
      entries.map(({ node }) => ofNode(entryOf(node, 'value')?.node ?? node)).entries(),
    );
  const encode = (text: string): string => JSON.stringify(text);
  return { text: String(value ?? ''), start: offset, end: offset + raw.length, encode };
}

export const isText = (written: Written | undefined): written is WrittenText =>
  written !== undefined && 'text' in written;

export function writtenProperties({ origin }: Sourced): ReadonlyMap<string | number, Written> {
  if (origin?.element) return inElement(origin.element);
  const entries = entryOf(origin?.json, 'properties')?.node.entries ?? [];
  return new Map(
    entries.map(({ key, node }) => [
      // Before Tiled 1.2 they were keyed by name, and not listed.
      key || String(entryOf(node, 'name')?.node.value),
      ofNode(key ? node : (entryOf(node, 'value')?.node ?? node)),
    ]),
  );
}

/** One of a thing's own attributes, such as its `name`. */
export function writtenAttribute({ origin }: Sourced, name: string): WrittenText | undefined {
  if (origin?.element) return ofAttribute(origin.element, name);
  return writtenIn(origin?.json, name);
}

export function writtenIn(parent: JsonNode | undefined, key: string): WrittenText | undefined {
  const node = entryOf(parent, key)?.node;
  const written = node && ofNode(node);
  return isText(written) ? written : undefined;
}
