import type { Cells, Rectangle } from './cells';
import type { Encoding } from './model';
import { entryOf, type JsonNode, type Scalar } from './syntax/json';
import { attributeOffset, type Element } from './syntax/xml';

/** How a file was laid out around and between its values. */
export interface Layout {
  readonly before: string;
  readonly after: string;
  readonly indent: string;
  readonly lineEnd: string;
}

/**
 * How a thing was written in its file. Only the readers and writers look inside. Every element has
 * one, so its tables are plain objects, which take a quarter of the memory of a Map.
 */
export interface Origin {
  readonly element?: Element;
  readonly json?: JsonNode;
  /** The names that the reader understood, and what it read them as. The rest is kept as it is. */
  readonly understood: Record<string, Scalar | undefined>;
  /** Of the children that have no thing of their own, such as `<properties>`. */
  parts?: Record<string, Origin>;
  /** The attributes that a conversion to JSON must leave out. */
  xmlOnly?: string[];
  /** Ids that were mended on reading. While they stay so, they are written as they were. */
  mended?: Map<string, { readonly from: number | undefined; readonly to: number }>;
  /** A tile layer's packed data, to be reused where its cells are still these. */
  packed?: {
    readonly cells: Cells;
    readonly encoding: Encoding;
    readonly texts: ReadonlyMap<string, string>;
  };
  layout?: Layout;
}

export const areaKey = ({ x, y, width, height }: Rectangle): string =>
  `${x} ${y} ${width} ${height}`;

/** Where a thing, or one of its attributes, stood in the text that it was read from. */
export function offsetOf({ origin }: { readonly origin?: Origin }, attribute?: string): number {
  const { element, json } = origin ?? {};
  if (element) return attribute ? attributeOffset(element, attribute) : element.offset;
  return ((attribute && entryOf(json, attribute)) || json)?.offset ?? 0;
}
