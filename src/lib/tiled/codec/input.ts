// One element of a file being read, in either format. It notes what was asked of it.
import type { Format, Sourced } from '../model';
import { offsetOf, type Origin } from '../origin';
import { Fault, shown } from '../syntax/fault';
import { entryOf, type JsonNode, type Scalar } from '../syntax/json';
import type { Element } from '../syntax/xml';
import { convert, nameOf, TYPE_WORDS, type Attribute, type List, type Table } from './attributes';

export abstract class Input {
  abstract readonly format: Format;

  protected constructor(readonly origin: Origin) {}

  protected abstract raw(name: string): Scalar | undefined;

  protected abstract child(name: string): Input | undefined;

  abstract many(list: List): Input[];

  one(name: string): this | undefined {
    const child = this.child(name);
    if (child) (this.origin.parts ??= {})[name] = child.origin;
    return child as this | undefined;
  }

  fail(message: string, attribute?: string): never {
    throw new Fault(message, offsetOf(this, attribute));
  }

  get(name: string, type: Attribute['type']): Scalar | undefined {
    const raw = this.raw(name);
    const isUnset = raw === undefined || (raw === '' && type !== 'string');
    const value = isUnset ? undefined : convert(raw, type);
    if (!isUnset && value === undefined) {
      this.fail(`"${name}" must be ${TYPE_WORDS[type]}, not ${shown(raw)}.`, name);
    }
    // In TMX, Tiled takes only numbers for switches, and passes over "true" and "false".
    const isWord = type === 'boolean' && this.format === 'xml' && /[a-z]/i.test(String(raw));
    if (raw !== undefined) this.origin.understood[name] = isWord ? undefined : value;
    return isWord ? undefined : value;
  }

  string(name: string): string | undefined {
    return this.get(name, 'string') as string | undefined;
  }

  read<T>(table: Table<T>): T & Sourced {
    const values: Record<string, unknown> = { origin: this.origin };
    for (const [key, attribute] of Object.entries<Attribute>(table)) {
      const { type, alias } = attribute;
      const name = nameOf(key, attribute, this.format);
      const own = this.get(name, type);
      const value = (alias && !own ? this.get(alias, type) : undefined) ?? own ?? attribute.default;
      if (value !== undefined) values[key] = value;
      else if (attribute.required) this.fail(`"${name}" is missing here.`);
    }
    return values as T & Sourced;
  }
}

export class XmlInput extends Input {
  readonly format = 'xml';

  constructor(readonly element: Element) {
    super({ element, understood: {} });
  }

  protected raw(name: string): string | undefined {
    return this.element.attributes[name];
  }

  protected child(name: string): XmlInput | undefined {
    this.reserve(name);
    return this.tagged([name])[0];
  }

  many({ tags, wrapper, json }: List): XmlInput[] {
    this.reserve(json);
    if (!wrapper) return this.tagged(tags);
    const wrappers = this.tagged([wrapper]);
    if (wrappers[0]) (this.origin.parts ??= {})[wrapper] = wrappers[0].origin;
    return wrappers.flatMap((one) => one.tagged(tags));
  }

  /** JSON has one name for a stray attribute and for the children that are called the same. */
  private reserve(name: string): void {
    if (this.raw(name) !== undefined) (this.origin.xmlOnly ??= []).push(name);
  }

  private tagged(tags: readonly string[]): XmlInput[] {
    const found = this.element.children.filter(({ tag }) => tags.includes(tag));
    for (const { tag } of found) this.origin.understood[`<${tag}>`] = undefined;
    return found.map((child) => new XmlInput(child));
  }
}

const isNull = (node: JsonNode): boolean => node.kind === 'scalar' && node.value === undefined;

export class JsonInput extends Input {
  readonly format = 'json';

  constructor(readonly json: JsonNode) {
    super({ json, understood: {} });
    if (json.kind !== 'object') this.fail(`Expected { … } here, not ${shown(json.raw)}.`);
  }

  /** A member as it is, for the caller to make sense of. */
  node(name: string): JsonNode | undefined {
    const node = entryOf(this.json, name)?.node;
    if (node) this.origin.understood[name] = undefined;
    return node && isNull(node) ? undefined : node;
  }

  items(name: string): JsonNode[] {
    const node = this.node(name);
    if (node && node.kind !== 'array') this.fail(`"${name}" must be a list.`, name);
    return node?.entries.map((entry) => entry.node) ?? [];
  }

  integers(name: string): number[] {
    return this.items(name).map(({ value }) =>
      Number.isInteger(value)
        ? Number(value)
        : this.fail(`"${name}" must list whole numbers.`, name),
    );
  }

  protected raw(name: string): Scalar | undefined {
    const node = this.node(name);
    if (node && node.kind !== 'scalar') this.fail(`"${name}" must be a single value.`, name);
    return node?.value;
  }

  protected child(name: string): JsonInput | undefined {
    const node = this.node(name);
    return node && new JsonInput(node);
  }

  many({ json }: List): JsonInput[] {
    return this.items(json).map((node) => new JsonInput(node));
  }
}
