// Finding things in YAML text: the nodes on a path, and the lines that they stand on.
import { isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import { commentsOf, isMergeKey, keyText } from '../../content/yaml/documents';

export type Node = ParsedNode | null;
export type Collection = YAMLMap.Parsed<ParsedNode, Node> | YAMLSeq.Parsed<ParsedNode>;

/** One entry of a map or a list. */
export interface Slot {
  parent: Collection;
  index: number;
  key: Node;
  value: Node;
}

export const isCollection = (node: Node): node is Collection => isMap(node) || isSeq(node);

export const isEmptyNode = (node: Node): boolean =>
  node === null || (isScalar(node) && node.range[0] === node.range[1]);

export const hasMerge = (node: Node): boolean =>
  isMap(node) && node.items.some(({ key }) => isMergeKey(key));

export function slotsOf(parent: Collection): Slot[] {
  return isMap(parent)
    ? parent.items.map(({ key, value }, index) => ({ parent, index, key, value }))
    : parent.items.map((value, index) => ({ parent, index, key: null, value }));
}

export function slotOf(parent: Collection, step: string | number): Slot | undefined {
  const slots = slotsOf(parent);
  return isSeq(parent)
    ? slots[Number(step)]
    : slots.find(({ key }) => keyText(key) === String(step));
}

/** The syntax around a slot: what stands before it, and between its key and its value. */
function tokensOf({ parent, index }: Slot): { type: string; offset: number; source?: string }[] {
  const token = parent.srcToken;
  const items = token && 'items' in token ? token.items : [];
  const isEntry = (item: (typeof items)[number]): boolean =>
    Boolean(item.key ?? item.value ?? item.sep?.length) ||
    item.start.some(({ type }) => MARKS.includes(type));
  const item = items.filter(isEntry)[index];
  return [...(item?.start ?? []), ...(item?.sep ?? [])];
}

const MARKS = ['seq-item-ind', 'explicit-key-ind', 'map-value-ind', 'anchor', 'tag'];

export class Source {
  constructor(
    readonly text: string,
    readonly lineBreak: string,
  ) {}

  lineStart(offset: number): number {
    while (offset > 0 && !'\r\n'.includes(this.text[offset - 1]!)) offset--;
    return offset;
  }

  /** Before the line break. */
  lineEnd(offset: number): number {
    while (offset < this.text.length && !'\r\n'.includes(this.text[offset]!)) offset++;
    return offset;
  }

  nextLine(offset: number): number {
    const end = this.lineEnd(offset);
    return Math.min(this.text.length, end + (this.text.startsWith('\r\n', end) ? 2 : 1));
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  isFirstOnLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === '';
  }

  /** Where a slot begins: its dash, anchor or key. */
  startOf(slot: Slot): number {
    const mark = tokensOf(slot).find(({ type }) => MARKS.includes(type));
    return Math.min(mark?.offset ?? Infinity, (slot.key ?? slot.value)?.range[0] ?? Infinity);
  }

  /** Just after a slot's colon or dash, and any anchor or tag: where its value could begin. */
  headEnd(slot: Slot): number {
    const mark = tokensOf(slot).findLast(({ type }) => MARKS.includes(type));
    return Math.max(mark ? mark.offset + mark.source!.length : 0, slot.key?.range[1] ?? 0);
  }

  hasColon(slot: Slot): boolean {
    return tokensOf(slot).some(({ type }) => type === 'map-value-ind');
  }

  /** After the last character that belongs to a node, without the comments that may follow. */
  endOfNode(node: ParsedNode): number {
    if (isCollection(node) && !node.flow) return this.endOf(slotsOf(node).at(-1)!);
    return node.range[0] + this.text.slice(node.range[0], node.range[1]).trimEnd().length;
  }

  endOf(slot: Slot): number {
    return isEmptyNode(slot.value) ? this.headEnd(slot) : this.endOfNode(slot.value!);
  }

  /** The end of a block slot's last line, counting comments that are indented under it. */
  blockEnd(slot: Slot): number {
    const indent = this.column(this.startOf(slot));
    let end = this.lineEnd(this.endOf(slot));
    for (;;) {
      const next = this.nextLine(end);
      const comment = /^( *)#/.exec(this.text.slice(next, this.lineEnd(next)));
      if (!comment || comment[1]!.length <= indent) return end;
      end = this.lineEnd(next);
    }
  }

  /** The comments on the lines of a slot's value. */
  commentsIn(slot: Slot): string[] {
    const start = slot.value?.range[0] ?? this.headEnd(slot);
    const end =
      isCollection(slot.value) && !slot.value.flow
        ? this.lineEnd(this.endOf(slot))
        : this.endOf(slot);
    return commentsOf(' '.repeat(this.column(start)) + this.text.slice(start, end));
  }

  /** Lines joined so that the first goes on from `column`, and the rest line up under it. */
  stacked(lines: readonly string[], column: number): string {
    return lines.join(this.lineBreak + ' '.repeat(column));
  }

  /** The text with each `[from, to, inserted]` applied. They are in order and do not overlap. */
  spliced(...splices: [from: number, to: number, inserted: string][]): string {
    return splices.reduceRight(
      (text, [from, to, inserted]) => text.slice(0, from) + inserted + text.slice(to),
      this.text,
    );
  }
}
