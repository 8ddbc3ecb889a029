// One element of a file being written, in either format. What its origin had and the reader did
// not understand is put back, and what has not changed keeps its order and its spelling.
import type { Format } from '../model';
import type { Origin } from '../origin';
import { concatenate } from '../syntax/concatenate';
import { entryOf, type Scalar } from '../syntax/json';
import type { JsonValue } from '../syntax/json-print';
import { escapeAttribute } from '../syntax/xml';
import { nameOf, type Attribute, type List, type Table } from './attributes';

const XML_NAME = /^[a-z_][\w.-]*$/i;

function namesIn(origin: Origin | undefined): string[] {
  return (
    origin?.json?.entries.map(({ key }) => key) ?? Object.keys(origin?.element?.attributes ?? {})
  );
}

const rawIn = ({ element, json }: Origin, name: string): Scalar | undefined =>
  element ? element.attributes[name] : entryOf(json, name)?.node.value;

/** In their old order, with each new name after the one that it follows in `names`. */
function inOldOrder(names: readonly string[], old: readonly string[]): string[] {
  const wanted = new Set(names);
  const ordered = [...new Set(old)].filter((name) => wanted.delete(name));
  names.forEach((name, index) => {
    if (wanted.has(name)) ordered.splice(ordered.indexOf(names[index - 1]!) + 1, 0, name);
  });
  return ordered;
}

export abstract class Output {
  abstract readonly format: Format;

  /** Writes it only as it is printed, so that thousands of objects are never held all at once. */
  fill: ((output: Output) => void) | undefined;

  constructor(readonly origin: Origin | undefined) {}

  /** The origin, if it was in the format being written. */
  get earlier(): Origin | undefined {
    return this.origin?.[this.format === 'xml' ? 'element' : 'json'] && this.origin;
  }

  abstract one(name: string, origin?: Origin): Output;

  abstract add(list: List, origin: Origin | undefined, tag?: string): Output;

  protected abstract put(name: string, value: Scalar, attribute?: Attribute): void;

  set(name: string, value: Scalar | undefined, attribute?: Attribute): void {
    if (value === undefined) return;
    const isSame = this.earlier?.understood[name] === value;
    this.put(name, (isSame ? rawIn(this.earlier!, name) : undefined) ?? value, attribute);
  }

  write<T>(table: Table<T>, thing: NoInfer<Partial<T>>): this {
    const { origin, earlier, format } = this;
    for (const [key, attribute] of Object.entries<Attribute>(table)) {
      const { alias, always } = attribute;
      const hadAlias = alias && origin?.understood[alias] !== undefined;
      const name = hadAlias ? alias : nameOf(key, attribute, format);
      const value = (thing[key as keyof T] as Scalar | undefined) ?? attribute.default;
      const isSpelledOut = earlier
        ? Object.hasOwn(earlier.understood, name) && earlier.understood[name] === value
        : always === format || always === 'both';
      const isNeeded =
        earlier?.understood[name] !== undefined && (always === format || always === 'both');
      if (value !== attribute.default || isSpelledOut || isNeeded) this.set(name, value, attribute);
    }
    return this;
  }

  protected filledInto<O extends Output>(empty: O): O {
    this.fill!(empty);
    return empty;
  }

  protected get unknownNames(): string[] {
    return namesIn(this.origin).filter((name) => !Object.hasOwn(this.origin!.understood, name));
  }
}

export class XmlOutput extends Output {
  readonly format = 'xml';
  /** Already escaped. */
  content = '';
  private readonly attributes = new Map<string, string>();
  private readonly children: XmlOutput[] = [];

  constructor(
    private readonly tag: string,
    origin: Origin | undefined,
  ) {
    super(origin);
  }

  protected put(name: string, value: Scalar): void {
    this.attributes.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  }

  one(tag: string, origin = this.origin?.parts?.[tag]): XmlOutput {
    this.children.push(new XmlOutput(tag, origin));
    return this.children.at(-1)!;
  }

  add({ tags, wrapper }: List, origin: Origin | undefined, tag = tags[0]!): XmlOutput {
    const last = this.children.at(-1);
    const parent = !wrapper ? this : last?.tag === wrapper ? last : this.one(wrapper);
    return parent.one(tag, origin);
  }

  print(indent: string, margin = ''): string {
    const { origin, earlier, attributes, tag } = this;
    if (this.fill) return this.filledInto(new XmlOutput(tag, origin)).print(indent, margin);
    for (const name of this.unknownNames) {
      const raw = rawIn(origin!, name);
      if (raw !== undefined && !attributes.has(name) && (earlier || XML_NAME.test(name)))
        this.put(name, raw);
    }
    const head = inOldOrder([...attributes.keys()], namesIn(earlier))
      .map((name) => ` ${name}="${escapeAttribute(attributes.get(name)!)}"`)
      .join('');
    const lines = this.children.map((child) => child.print(indent, margin + indent));
    earlier?.element!.children.forEach((child, index) => {
      if (!Object.hasOwn(earlier.understood, `<${child.tag}>`)) lines.splice(index, 0, child.raw);
    });
    if (!this.content && lines.length === 0) return `<${tag}${head}/>`;
    const lineStart = `\n${margin}${indent}`;
    const inner = this.content
      ? [...lines, this.content]
      : [...lines.flatMap((line) => [lineStart, line]), `\n${margin}`];
    return concatenate([`<${tag}${head}>`, ...inner, `</${tag}>`]);
  }
}

type Member = JsonValue | JsonOutput | JsonOutput[];

export class JsonOutput extends Output {
  readonly format = 'json';
  readonly members = new Map<string, Member>();
  readonly attributes = new Map<string, Attribute>();

  put(name: string, value: Member, attribute?: Attribute): void {
    this.members.set(name, value);
    if (attribute) this.attributes.set(name, attribute);
  }

  one(name: string, origin = this.origin?.parts?.[name]): JsonOutput {
    const child = new JsonOutput(origin);
    this.members.set(name, child);
    return child;
  }

  /** The list of that name, which is written from now on even if it stays empty. */
  list(name: string): JsonOutput[] {
    if (!this.members.has(name)) this.members.set(name, []);
    return this.members.get(name) as JsonOutput[];
  }

  add({ json }: List, origin: Origin | undefined): JsonOutput {
    const child = new JsonOutput(origin);
    this.list(json).push(child);
    return child;
  }

  /** With all its members. */
  get whole(): JsonOutput {
    return this.fill ? this.filledInto(new JsonOutput(this.origin)) : this;
  }

  toValue(): JsonValue {
    if (this.fill) return () => this.whole.toValue();
    const { origin, earlier } = this;
    const valueOf = (member: Member): JsonValue =>
      member instanceof JsonOutput
        ? member.toValue()
        : Array.isArray(member)
          ? member.map(valueOf)
          : member;
    const all = new Map([...this.members].map(([name, member]) => [name, valueOf(member)]));
    for (const name of this.unknownNames) {
      if (all.has(name) || origin?.xmlOnly?.includes(name)) continue;
      all.set(
        name,
        earlier ? { raw: entryOf(earlier.json, name)!.node.raw } : rawIn(origin!, name)!,
      );
    }
    for (const { key, node } of earlier?.json!.entries ?? []) {
      if (node.kind === 'array' && node.entries.length === 0 && !all.has(key)) all.set(key, []);
    }
    const names = inOldOrder([...all.keys()].sort(), namesIn(earlier));
    return { members: new Map(names.map((name) => [name, all.get(name)!])), like: earlier?.json };
  }
}
