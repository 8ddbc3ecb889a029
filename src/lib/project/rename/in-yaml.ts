// Finds and changes names in YAML, by walking its nodes together with their fields.
import { isAlias, isMap, isScalar, isSeq, visit, type ParsedNode, type Scalar } from 'yaml';
import {
  isMergeKey,
  keyText,
  parseDocuments,
  type YamlDocument,
} from '../../content/yaml/documents';
import { independentPassages } from '../../content/yaml/entries';
import type { KeyPath } from '../../model/data';
import type { Field } from '../../model/fields';
import type { Format } from '../../model/format';
import { replaced, visitSpans, type Replacement, type Span } from '../../model/names';
import { amongNeighbors, childField, fieldOfValue } from '../../model/walk';
import { followPath, spansIn, spansOfKey, wholeSpan, withEntryId } from '../../names/spans';
import { doubleQuoted, inline, printKey } from '../yaml/print';
import type { Node } from '../yaml/source';
import type { Search } from './mention';

/** Its offsets count from the start of the text that was given. */
export interface YamlSearch extends Pick<Search, 'mayBeIn'> {
  format: Format;
  visit(span: Span, path: KeyPath): ReturnType<Search['visit']>;
  doubt(offset: number, cause: string): void;
}

function aliasTargets(document: YamlDocument): Map<Node, Node> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node as ParsedNode, anchors.get(node.source) ?? null);
      else if (node.anchor) anchors.set(node.anchor, node as ParsedNode);
    },
  });
  return targets;
}

/** `text` in the style of the scalar whose place it takes. */
function restyled({ type, source }: Scalar.Parsed, raw: string, text: string, isKey: boolean) {
  if (type === 'QUOTE_DOUBLE') return doubleQuoted(text);
  if (type === 'QUOTE_SINGLE') return `'${text.replaceAll("'", "''")}'`;
  if (type === 'PLAIN') return isKey ? printKey(text) : inline(text, true);
  return raw.replace(source.trim(), () => text.trim());
}

class Walker {
  readonly replacements: Replacement[] = [];
  private readonly targets;
  /** What each scalar must become. Aliases can ask two things of one. */
  private readonly outcomes = new Map<Node, string>();
  /** The anchors that this top-level entry has been through, which bounds the walk. */
  private followed = new Map<Node, Set<Field>>();

  constructor(
    private readonly text: string,
    private readonly offset: number,
    document: YamlDocument,
    private readonly search: YamlSearch,
  ) {
    this.targets = text.includes('&') ? aliasTargets(document) : new Map<Node, Node>();
  }

  /** `open` are the fields of values whose type depends on a path beside them. */
  walk(declared: Field, written: Node, path: KeyPath, open: Field[] = []): void {
    if (declared.type === 'any') return open.forEach((field) => this.walk(field, written, path));
    const node = isAlias(written) ? this.follow(written, declared) : written;
    if (!node) return;
    const field = isMap(node) ? declared : fieldOfValue(declared, '');
    if (isScalar(node))
      return this.scalar(node, path, false, (text) => spansIn(this.search.format, field, text));
    if (isSeq(node) && field.type === 'list')
      node.items.forEach((item, index) =>
        this.walk(withEntryId(field), item, [...path, index], open),
      );
    if (!isMap(node)) return;
    // On a map, one entry may stand for a list of one.
    if (field.type === 'list') return this.walk(field.of, node, [...path, 0]);
    const ends = node.items.flatMap(({ key, value }) => {
      const child = childField(field, keyText(key) ?? '', this.search.format.vocabulary);
      const isPath = child?.type === 'text' && child.format === 'path';
      return isPath ? followPath(this.search.format, keyText(value) ?? '').ends : [];
    });
    const isSet = (name: string): boolean => node.items.some(({ key }) => keyText(key) === name);
    for (const { key, value } of node.items) {
      if (path.length === 0) this.followed = new Map();
      if (!isMergeKey(key))
        this.pair(field, this.targets.get(key) ?? key, value, path, ends, isSet);
      else for (const one of isSeq(value) ? value.items : [value]) this.walk(field, one, path);
    }
  }

  private pair(
    field: Field,
    key: ParsedNode,
    value: Node,
    parent: KeyPath,
    open: Field[],
    isSet: (key: string) => boolean,
  ): void {
    if (!isScalar(key)) return;
    const name = keyText(key)!;
    const path = [...parent, name];
    if (field.type === 'overrides') {
      this.scalar(key, path, true, (text) => followPath(this.search.format, text).spans);
      return followPath(this.search.format, name).ends.forEach((end) =>
        this.walk(end, value, path),
      );
    }
    const to = field.type === 'dictionary' && field.keys;
    this.scalar(key, path, true, (text) => (to ? [wholeSpan(to, text)] : spansOfKey(field, text)));
    const child = childField(field, name, this.search.format.vocabulary);
    if (child) this.walk(amongNeighbors(child, isSet), value, path, open);
  }

  private follow(alias: Node, field: Field): Node {
    const target = this.targets.get(alias) ?? null;
    const fields = this.followed.get(target) ?? new Set();
    if (fields.has(field)) return null;
    this.followed.set(target, fields.add(field));
    return target;
  }

  private scalar(
    node: Scalar.Parsed,
    path: KeyPath,
    isKey: boolean,
    spansOf: (text: string) => Span[],
  ): void {
    if (node.value === null && !isKey) return;
    const { source, range } = node;
    const raw = this.text.slice(range[0], range[1]);
    const base = this.offset + range[0] + Math.max(0, raw.indexOf(source.trimEnd()));
    const outcome = visitSpans(source, spansOf(source), (span) =>
      this.search.visit({ ...span, start: base + span.start, end: base + span.end }, path),
    );
    if (this.targets.size > 0 && (this.outcomes.get(node) ?? outcome) !== outcome) {
      const cause = 'An alias uses this word for something else too. Write that one out first.';
      this.search.doubt(base, cause);
    }
    this.outcomes.set(node, outcome);
    if (outcome !== source)
      this.replacements.push([range[0], range[1], restyled(node, raw, outcome, isKey)]);
  }
}

/** One YAML value, or a stretch of a file that starts at `offset`, as `search` leaves it. */
export function searchValue(text: string, field: Field, search: YamlSearch, offset = 0): string {
  if (!search.mayBeIn(text)) return text;
  const replacements = parseDocuments(text).flatMap((document) => {
    const [error] = document.errors;
    if (error) search.doubt(offset + error.pos[0], 'This YAML cannot be read. Mend it first.');
    const walker = new Walker(text, offset, document, search);
    walker.walk(field, document.contents, []);
    return walker.replacements;
  });
  return replaced(text, replacements);
}

/** Parses only the top-level entries that may matter. */
export function searchYaml(text: string, field: Field, search: YamlSearch): string {
  if (!search.mayBeIn(text)) return text;
  let end = 0;
  return independentPassages(text)
    .map((passage) => searchValue(passage, field, search, (end += passage.length) - passage.length))
    .join('');
}
