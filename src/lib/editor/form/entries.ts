// How the entries of a list are named, summed up on one line, and first made.
import type { Catalog } from '../../content/catalog';
import { FORMAT } from '../../engine/format';
import { PARTS } from '../../engine/parts';
import { dataAt, isMap, own, type Data, type DataMap } from '../../model/data';
import { TRIGGERS } from '../../model/definitions/rules';
import {
  isNumberField,
  type Family,
  type Field,
  type PartField,
  type RecordField,
  type RefField,
} from '../../model/fields';
import { unusedName } from '../../project/names';
import { labelOf, NOUNS } from '../../schema/describe';
import { fill } from '../../text/phrasebook';
import { formatAmount } from './amounts';
import { writtenAt } from './values';

export const nameOfPart = (use: Data | undefined): string =>
  isMap(use) ? (Object.keys(use)[0] ?? '') : String(use ?? '');

/** The reference that an entry is, or can be written as. */
export function leadingRef(field: Field): RefField | undefined {
  const lead = field.type === 'record' && field.shorthand ? field.fields[field.shorthand]! : field;
  return lead.type === 'ref' ? lead : undefined;
}

export function nounOf(field: Field): string {
  const ref = leadingRef(field);
  if (ref) return NOUNS[ref.to];
  if (field.type === 'record') return field.noun;
  return field.type === 'part' ? field.family : 'value';
}

export function hasDetails(field: Field, entry: Data): boolean {
  if (field.type !== 'part') return field.type === 'record';
  return (
    Object.keys(own(FORMAT.vocabulary[field.family], nameOfPart(entry))?.fields ?? {}).length > 0
  );
}

function inWords(field: Field, value: Data | undefined): string {
  if (isNumberField(field) || field.type === 'dice') return formatAmount(field, value, false);
  if (field.type === 'part') return sentenceOf(field.family, value);
  if (field.type === 'list' && Array.isArray(value)) {
    return value.map((entry) => inWords(field.of, entry)).join(', ');
  }
  return typeof value === 'object' ? '' : String(value ?? '');
}

function sentenceOf(family: Family, use: Data | undefined): string {
  const name = nameOfPart(use);
  const parameters = own(FORMAT.vocabulary[family], name);
  if (!parameters) return name;
  const blanks = Object.entries(parameters.fields).map(([key, field]) => {
    const value = writtenAt(parameters, dataAt(use, [name]), [key]);
    return [
      key,
      inWords(field, value ?? ('default' in field ? (field.default as Data) : undefined)),
    ];
  });
  return fill(PARTS[family][name]!.sentence, Object.fromEntries(blanks));
}

export function summaryOf(
  field: RecordField | PartField,
  entry: Data,
): { title: string; detail: string } {
  if (field.type === 'part') return { title: sentenceOf(field.family, entry), detail: '' };
  const wordsFor = (key: string): string =>
    inWords(field.fields[key]!, writtenAt(field, entry, [key]));
  if (field.noun === 'rule') {
    const trigger = own<string>(TRIGGERS, wordsFor('on')) ?? wordsFor('on');
    return {
      title: `${[trigger, wordsFor('if')].filter(Boolean).join(', ')}:`,
      detail: wordsFor('do'),
    };
  }
  const [first, ...rest] = Object.keys(field.fields).filter(wordsFor);
  const labeled = (key: string): string =>
    `${labelOf(key, field.fields[key]!).toLowerCase()} ${wordsFor(key)}`;
  const title =
    first === undefined
      ? `New ${field.noun}`
      : field.fields[first]!.required
        ? wordsFor(first)
        : labeled(first);
  return { title, detail: rest.map(labeled).join(', ') };
}

function placeholder(
  field: Field,
  taken: string[],
  noun: string,
  catalog: Catalog,
): Data | undefined {
  if (field.type === 'choice') return field.options[0];
  if (field.type === 'list') return [];
  if (field.type === 'ref') return catalog.idsOf(field.to)[0];
  if (field.type !== 'text') return 1;
  return field.format === 'path' ? 'hero.hp' : unusedName(noun, taken);
}

/** An entry with just enough in it to be valid. */
export function newEntry(field: Field, siblings: Data[], catalog: Catalog): Data {
  if (field.type !== 'record') return placeholder(field, [], '', catalog) ?? null;
  const valueFor = (key: string): Data | undefined => {
    const taken = siblings.map((sibling) => String(dataAt(sibling, [key])));
    return placeholder(field.fields[key]!, taken, field.noun, catalog);
  };
  const required = Object.keys(field.fields).filter((key) => field.fields[key]!.required);
  const alternative =
    field.alternatives?.find(([key]) => valueFor(key!) !== undefined)?.slice(0, 1) ?? [];
  return Object.fromEntries(
    [...required, ...alternative].map((key) => [key, valueFor(key) ?? null]),
  ) as DataMap;
}
