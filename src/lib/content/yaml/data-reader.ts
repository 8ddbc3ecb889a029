import { isAlias, isMap as isMapNode, isScalar, isSeq, type ParsedNode, type Scalar } from 'yaml';
import { isMap, type Data, type KeyPath } from '../../model/data';
import { LIMITS } from '../../model/limits';
import { isMergeKey, keyText } from './documents';
import type { Fault } from './syntax';

type Node = ParsedNode | null;

/** A number or switch keeps its spelling if that differs: only its field knows what `007` means. */
function scalarData({ value, source }: Scalar): Data {
  if (value === null || typeof value === 'string') return value;
  const isPlain =
    typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value));
  return isPlain && String(value) === source ? value : (source ?? String(value));
}

/** Reads the nodes of one document, in order, as plain data; and finds the way back to them. */
export class DataReader {
  readonly faults: Fault[] = [];
  private readonly anchors = new Map<string, { node: ParsedNode; data: Data; size: number }>();
  private readonly targets = new Map<ParsedNode, ParsedNode>();
  private size = 0;

  read(node: Node, depth = 0): Data {
    if (!node) return null;
    if (depth > LIMITS.nesting) return this.fail(node, 'This is nested too deeply.');
    const sizeBefore = this.size++;
    const data = this.dataOf(node, depth + 1);
    if (node.anchor) this.anchors.set(node.anchor, { node, data, size: this.size - sizeBefore });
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
    const pair = node.items.find(({ key }) => keyText(key) === step);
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

  private dataOf(node: ParsedNode, depth: number): Data {
    if (isScalar(node)) return scalarData(node);
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth));
    if (isAlias(node)) return this.follow(node, node.source);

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

  private follow(alias: ParsedNode, name: string): Data {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      const advice = 'If this is meant as text, put it in quotes.';
      return this.fail(alias, `There is no anchor &${name} before this. ${advice}`);
    }
    if (this.size + anchor.size > LIMITS.yamlValues) {
      return this.fail(alias, `Aliases make this file larger than ${LIMITS.yamlValues} values.`);
    }
    this.size += anchor.size;
    this.targets.set(alias, anchor.node);
    return anchor.data;
  }
}
