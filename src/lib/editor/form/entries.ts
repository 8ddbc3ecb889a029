// How the entries of a list are named, summed up on one line, and first made.
import type { Catalog } from '../../content/catalog';
import { FORMAT } from '../../engine';
import { dataAt, type Data } from '../../model/data';
import type { Family, Field, PartField, RecordField, RefField } from '../../model/fields';
import type { Format } from '../../model/format';
import { writtenAt } from '../../model/walk';
import { unusedName } from '../../project/names';
import { labelOf, nounFor } from '../../schema/describe';
import { inWords, ruleSentence, sentenceOf } from '../../play/sentence';

const { vocabulary } = FORMAT;

/** The reference that an entry is, or can be written as. */
export function leadingRef(field: Field): RefField | undefined {
  const lead = field.type === 'record' && field.shorthand ? field.fields[field.shorthand]! : field;
  return lead.type === 'ref' ? lead : undefined;
}

export function nounOf(format: Format, field: Field): string {
  const ref = leadingRef(field);
  if (ref) return nounFor(format, ref.to);
  if (field.type === 'record') return field.noun;
  return field.type === 'part' ? field.family : 'value';
}

export function summaryOf(
  field: RecordField | PartField,
  entry: Data,
): { title: string; detail: string } {
  if (field.type === 'part') return { title: sentenceOf(field.family, entry), detail: '' };
  if ('on' in field.fields && 'do' in field.fields) {
    const { when, does } = ruleSentence(entry);
    return { title: `${when}:`, detail: does };
  }
  const wordsFor = (key: string): string =>
    inWords(field.fields[key]!, writtenAt(field, entry, [key], vocabulary)).replace(/^[, ]+$/, '');
  const labeled = (key: string): string =>
    key === 'if' || key === 'do'
      ? wordsFor(key)
      : `${labelOf(key, field.fields[key]!).toLowerCase()}: ${wordsFor(key)}`;
  const keys = Object.keys(field.fields).filter(wordsFor);
  const lead = keys.find((key) => field.fields[key]!.required);
  const rest = keys.filter((key) => key !== lead).map(labeled);
  return {
    title: lead ? wordsFor(lead) : (rest.shift() ?? `New ${field.noun}`),
    detail: rest.map((words) => `· ${words}`).join(' '),
  };
}

function placeholder(
  field: Field,
  taken: string[],
  noun: string,
  catalog: Catalog,
): Data | undefined {
  if (field.type === 'choice') return (field.offered ?? field.options)[0];
  if (field.type === 'list') return [];
  if (field.type === 'ref')
    return (
      catalog.idsOf(field.to)[0] ??
      (field.toWith && catalog.idsOf(field.toWith[1])[0]) ??
      (field.to === 'flags' ? 'my-flag' : undefined)
    );
  if (field.type !== 'text') return (field.type === 'dice' && field.example) || 1;
  if (field.names) return catalog.namesOf(field.names)[0] ?? '…';
  if (field.format === 'path') return 'hero.hp';
  return field.format === 'id' ? unusedName(noun, taken) : '…';
}

/** An entry with just enough in it to be valid, as far as the project has anything to name. */
export function newEntry(field: Field, siblings: Data[], catalog: Catalog): Data {
  if (field.type !== 'record') return placeholder(field, [], 'word', catalog) ?? null;
  const valueFor = (key: string): Data | undefined => {
    const taken = siblings.map((sibling) => String(dataAt(sibling, [key])));
    return placeholder(field.fields[key]!, taken, field.noun.replaceAll('"', ''), catalog);
  };
  const required = Object.keys(field.fields).filter((key) => field.fields[key]!.required);
  const alternative =
    field.alternatives?.find(([key]) => valueFor(key!) !== undefined)?.slice(0, 1) ?? [];
  return Object.fromEntries(
    [...required, ...alternative].map((key) => [key, valueFor(key) ?? null]),
  );
}

/** A part as briefly as it can be written: its bare name, unless it needs more. */
export function newPart(family: Family, name: string, catalog: Catalog): Data {
  const parameters = vocabulary[family][name]!;
  const written = newEntry(parameters, [], catalog);
  if (Object.keys(written!).length === 0) return name;
  return { [name]: dataAt(written, [parameters.shorthand ?? '']) ?? written };
}
