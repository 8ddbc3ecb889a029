import { isAlias, isMap as isMapNode, isScalar, isSeq } from 'yaml';
import type { Pair, ParsedNode, Scalar } from 'yaml';
import { isMap, type Data, type KeyPath } from '../../model/data';
import { LIMITS } from '../../model/limits';
import { isMergeKey, keyText, TOO_DEEP } from './documents';
import type { Fault } from './syntax';

type Node = ParsedNode | null;

/** A number or switch keeps its spelling if that differs: only its field knows what `007` means. */
function scalarData({ value, source }: Scalar): Data {
  if (value === null || typeof value === 'string') return value;
  const isPlain =
    typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value));
  return isPlain && String(value) === source ? value : (source ?? String(value));
}

/** A long text counts as one value for each this many characters. */
const CHARACTERS_PER_VALUE = 50;

interface Anchor {
  node: ParsedNode;
  data: Data;
  size: number;
  /** How far it nests. */
  height: number;
}

/** Reads the nodes of one document, in order, as plain data; and finds the way back to them. */
export class DataReader {
  readonly faults: Fault[] = [];
  /** The first of `faults` that is a limit passed. */
  excess: Fault | undefined;
  private readonly anchors = new Map<string, Anchor>();
  private readonly targets = new Map<ParsedNode, ParsedNode>();
  /** By name, so that placing a problem for each key of a large map is not quadratic. */
  private readonly pairs = new Map<ParsedNode, Map<string | undefined, Pair<ParsedNode, Node>>>();
  private readonly mostValues: number;
  private size = 0;
  private deepest = 0;

  /** `text` is what the document was parsed from. */
  constructor(text: string) {
    this.mostValues = Math.min(LIMITS.yamlValues, text.length * LIMITS.yamlValuesPerCharacter);
  }

  read(node: Node, depth = 0): Data {
    if (!node) return null;
    if (depth > LIMITS.nesting) return this.refuse(node, TOO_DEEP);
    const sizeBefore = this.size++;
    const deepestBefore = this.deepest;
    this.deepest = depth;
    const data = this.dataOf(node, depth + 1);
    if (isScalar(node)) this.size += Math.floor(node.source.length / CHARACTERS_PER_VALUE);
    const size = this.size - sizeBefore;
    const height = this.deepest - depth;
    if (node.anchor) this.anchors.set(node.anchor, { node, data, size, height });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return data;
  }

  /** The offset of the value at `path`, or of the nearest thing to it that is written. */
  locate(key: Node, value: Node, path: KeyPath, atKey: boolean): number {
    for (const step of path) {
      const child = this.childOf(value, String(step));
      if (!child) return (key ?? value)?.range[0] ?? 0;
      [key, value] = child;
    }
    const isEmpty = !value || value.range[0] === value.range[1];
    const isBlock = (isMapNode(value) || isSeq(value)) && !value.flow;
    return (atKey || isEmpty || isBlock ? (key ?? value) : value)?.range[0] ?? 0;
  }

  private childOf(parent: Node, step: string): [key: Node, value: Node] | undefined {
    const node = (parent && this.targets.get(parent)) ?? parent;
    if (isSeq<ParsedNode>(node))
      return node.items[Number(step)] && [null, node.items[Number(step)]!];
    if (!isMapNode<ParsedNode, Node>(node)) return undefined;
    if (!this.pairs.has(node))
      this.pairs.set(node, new Map(node.items.toReversed().map((one) => [keyText(one.key), one])));
    const pair = this.pairs.get(node)!.get(step);
    if (pair) return [pair.key, pair.value];
    const merged = node.items
      .filter(({ key }) => isMergeKey(key))
      .flatMap(({ value }) => (isSeq<ParsedNode>(value) ? value.items : [value]));
    return merged.map((source) => this.childOf(source, step)).find(Boolean);
  }

  private fail(node: ParsedNode, message: string): null {
    this.faults.push({ offset: node.range[0], message });
    return null;
  }

  private refuse(node: ParsedNode, message: string): null {
    this.fail(node, message);
    this.excess ??= this.faults.at(-1);
    return null;
  }

  private dataOf(node: ParsedNode, depth: number): Data {
    if (isScalar(node)) return scalarData(node);
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth));
    if (isAlias(node)) return this.follow(node, node.source, depth - 1);

    const written = new Map<string, Data>();
    const merged: [string, Data][] = [];
    for (const { key, value } of node.items) {
      const name = isAlias(key) ? this.read(key, depth) : keyText(key);
      if (key?.anchor) this.read(key, depth);
      const data = this.read(value, depth);
      if (name === null) continue;
      if (isMergeKey(key)) merged.push(...this.mergedEntries(key, data));
      else if (name === undefined) this.fail(key, 'A name must be plain text. Put it in quotes.');
      else if (written.has(String(name)))
        this.fail(key, `"${name}" is set twice here. Remove one.`);
      else written.set(String(name), data);
    }
    for (const [name, data] of merged) if (!written.has(name)) written.set(name, data);
    return Object.fromEntries(written);
  }

  private mergedEntries(key: ParsedNode, data: Data): [string, Data][] {
    const sources = (Array.isArray(data) ? data : [data]).filter((source) => source !== null);
    if (sources.every(isMap)) return sources.flatMap((source) => Object.entries(source));
    this.fail(key, '"<<" copies fields from an anchor, as in "<<: *base".');
    return [];
  }

  private follow(alias: ParsedNode, name: string, depth: number): Data {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      const advice = 'If this is meant as text, put it in quotes.';
      return this.fail(alias, `There is no anchor &${name} before this. ${advice}`);
    }
    if (this.size + anchor.size > this.mostValues) {
      return this.refuse(alias, `Aliases make this file larger than ${this.mostValues} values.`);
    }
    if (depth + anchor.height > LIMITS.nesting) return this.refuse(alias, TOO_DEEP);
    this.deepest = depth + anchor.height;
    this.size += anchor.size;
    this.targets.set(alias, anchor.node);
    return anchor.data;
  }
}
