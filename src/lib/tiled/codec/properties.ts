import { NO_PROPERTIES, propertyOf } from '../create';
import type { Properties, Property } from '../model';
import { Fault, shown } from '../syntax/fault';
import { entryOf, type JsonNode, type Scalar } from '../syntax/json';
import { escapeText } from '../syntax/xml';
import { convert, listOf, TYPE_WORDS } from './attributes';
import { JsonInput, XmlInput, type Input } from './input';
import { JsonOutput, XmlOutput, type Output } from './output';

const PROPERTIES = listOf('properties', 'property', 'properties');
const ITEMS = listOf('value', 'item');

const VALUE_TYPES = new Map([
  ['string', 'string'],
  ['color', 'string'],
  ['file', 'string'],
  ['int', 'integer'],
  ['object', 'integer'],
  ['float', 'number'],
  ['bool', 'boolean'],
] as const);

export const PROPERTY_TYPES = [...VALUE_TYPES.keys(), 'class', 'list'];

/** Floats that are not finite, as Tiled spells them. JSON has no such numbers, so there they are text. */
const UNBOUNDED = new Map([
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['nan', NaN],
]);

const spelled = (value: Scalar): Scalar =>
  [...UNBOUNDED].find(([, number]) => Object.is(number, value))?.[0] ?? value;

function scalarProperty(declared: string | undefined, raw: Scalar, offset: number): Property {
  const [type, valueType] = [...VALUE_TYPES].find(([name]) => name === declared) ?? [];
  if (!type || !valueType) return propertyOf(raw);
  const unbounded = type === 'float' ? UNBOUNDED.get(String(raw).toLowerCase()) : undefined;
  const value = unbounded ?? convert(raw === '' && valueType !== 'string' ? 0 : raw, valueType);
  if (value === undefined) {
    throw new Fault(
      `This ${type} property must be ${TYPE_WORDS[valueType]}, not ${shown(raw)}.`,
      offset,
    );
  }
  return { type, value: type === 'int' ? Number(value) | 0 : value } as Property;
}

/** A value that has no type beside it: a class's member, or any property before Tiled 1.2. */
function bareProperty(node: JsonNode, declared?: string): Property {
  if (node.kind === 'object') return { type: 'class', value: keyedProperties(node) };
  if (node.kind === 'scalar') return scalarProperty(declared, node.value ?? '', node.offset);
  const itemOf = (item: JsonNode): Property =>
    entryOf(item, 'value') ? readProperty(new JsonInput(item)) : bareProperty(item);
  return { type: 'list', value: node.entries.map((entry) => itemOf(entry.node)) };
}

export function keyedProperties(values: JsonNode, types?: JsonNode): Properties {
  return new Map(
    values.entries.map(({ key, node }) => [
      key,
      bareProperty(node, entryOf(types, key)?.node.value?.toString()),
    ]),
  );
}

/** Tiled takes white space alone between a property's tags for layout. */
const isTextual = (text: string): boolean => /\S/.test(text);

function readValue(input: Input, type: string | undefined): Property {
  if (input instanceof JsonInput) {
    const node = input.node('value');
    if (node) return bareProperty(node, type);
  }
  if (type === 'class') return { type, value: readProperties(input) };
  if (type === 'list') return { type, value: input.many(ITEMS).map(readProperty) };
  const { element, json } = input.origin;
  const raw = input.string('value') ?? (element && isTextual(element.text) ? element.text : '');
  return scalarProperty(type, raw, (element ?? json)!.offset);
}

function readProperty(input: Input): Property {
  const declared = input.string('type');
  const propertyType = input.string('propertytype');
  const property = readValue(input, declared);
  // So that a type from a later Tiled, and a value's spelling, are written back as they were.
  if (declared) input.origin.understood.type = property.type;
  if (input instanceof XmlInput && typeof property.value !== 'object') {
    input.origin.understood.value = String(spelled(property.value));
  }
  return Object.assign(property, propertyType && { propertyType }, { origin: input.origin });
}

export function readProperties(owner: Input): Properties {
  if (owner instanceof JsonInput) {
    const values = owner.node('properties');
    const types = owner.node('propertytypes');
    if (values?.kind === 'object') return keyedProperties(values, types);
  }
  const inputs = owner.many(PROPERTIES);
  if (inputs.length === 0) return NO_PROPERTIES;
  return new Map(inputs.map((input) => [input.string('name') ?? '', readProperty(input)]));
}

function writeJsonValue(output: JsonOutput, name: string, property: Property): void {
  if (property.type === 'class') {
    const members = output.one(name);
    for (const [key, member] of property.value) writeJsonValue(members, key, member);
  } else if (property.type === 'list') {
    output.put(
      name,
      property.value.map((item) => writeProperty(new JsonOutput(item.origin), item)),
    );
  } else output.put(name, spelled(property.value));
}

function writeXmlValue(output: XmlOutput, property: Property): void {
  if (property.type === 'class') return writeProperties(output, property.value);
  if (property.type === 'list') {
    for (const item of property.value) writeProperty(output.add(ITEMS, item.origin), item);
    return;
  }
  const text = String(spelled(property.value));
  if (text.includes('\n') && isTextual(text)) output.content = escapeText(text);
  else output.set('value', text);
}

function writeProperty<O extends Output>(output: O, property: Property): O {
  const isImplied =
    output.format === 'xml' && property.type === 'string' && !output.earlier?.understood.type;
  if (!isImplied) output.set('type', property.type);
  output.set('propertytype', property.propertyType);
  if (output instanceof XmlOutput) writeXmlValue(output, property);
  else if (output instanceof JsonOutput) writeJsonValue(output, 'value', property);
  return output;
}

export function writeProperties(owner: Output, properties: Properties): void {
  for (const [name, property] of properties) {
    const output = owner.add(PROPERTIES, property.origin);
    output.set('name', name);
    writeProperty(output, property);
  }
}
