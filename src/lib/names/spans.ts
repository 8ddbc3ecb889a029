// The names within one value, as its field tells them: a reference, names in a formula, steps of a path.
import { mapValues, own } from '../model/data';
import {
  namesFile,
  takesFormula,
  type ChoiceField,
  type Field,
  type ListField,
  type RecordField,
  type RefTarget,
} from '../model/fields';
import { kindsOf, type Format } from '../model/format';
import { mentionsInText } from '../model/formula/braces';
import { targetOfOwner } from '../model/formula/names';
import { mentionsIn, type Mention } from '../model/formula/tokens';
import type { Name, OwnTarget, Span, Target } from '../model/names';
import { keyFieldsOf, WILDCARD } from '../model/paths';
import { memoize } from '../model/memoize';
import { rootField } from '../model/resolve';
import { childField } from '../model/walk';
import { normalizePath } from '../tiled/file-paths';

/** These have a collection of that name, whose keys or ids are their names. */
const collectionsOf = (format: Format): RefTarget[] => [
  ...kindsOf(format),
  'stats',
  'disguises',
  'difficulties',
  'levels',
];

/** Those that a whole project can be asked to list. */
export const targetsOf = (format: Format): Exclude<Target, 'entries' | OwnTarget>[] => [
  ...collectionsOf(format),
  'files',
  'flags',
  'itemStats',
  'objects',
];

/** Marks the keys, or the ids, of a collection as the names that others refer to. */
function declaring(format: Format, field: Field, key: string): Field {
  const to = collectionsOf(format).find((collection) => collection === key);
  if (!to) return field;
  if (field.type === 'dictionary') return { ...field, keys: to };
  if (field.type !== 'list' || field.of.type !== 'record' || !field.keyedBy) return field;
  const id: Field = { type: 'ref', to, help: '' };
  return { ...field, of: { ...field.of, fields: { ...field.of.fields, [field.keyedBy]: id } } };
}

/** The game and every kind. The collection called `levels` or `items` gives those their names. */
export const namedRoot = memoize((format: Format): RecordField => {
  const root = rootField(format);
  return { ...root, fields: mapValues(root.fields, (field, key) => declaring(format, field, key)) };
});

const targetOf = (to: Target): Target => (namesFile(to as RefTarget) ? 'files' : to);

/** The entry of a list whose entries have ids of their own, with that id marked as a line's is. */
export const withEntryId = memoize(({ of, keyedBy = '' }: ListField): Field => {
  const id = of.type === 'record' && of.fields[keyedBy];
  if (!id || id.type !== 'text') return of;
  return { ...of, fields: { ...of.fields, [keyedBy]: { ...id, format: 'line' } } };
});

export function nameOf(to: Target, written: string): Name {
  const target = targetOf(to);
  const id = written.trim().normalize('NFC');
  return { to: target, id: target === 'files' ? normalizePath(id) : id };
}

export function wholeSpan(to: Target, text: string, offset = 0): Span {
  const start = offset + text.length - text.trimStart().length;
  return { ...nameOf(to, text), start, end: start + text.trim().length };
}

/** A key of a record names an own field, if it is one. */
export function spansOfKey(field: Field, key: string, offset = 0): Span[] {
  const id = field.type === 'record' ? own(field.fields, key)?.ownName : undefined;
  return id === undefined ? [] : [{ ...wholeSpan('ownFields', key, offset), id }];
}

function spansOfChoice({ ownEnum, options }: ChoiceField, text: string): Span[] {
  const word = text.trim().toLowerCase();
  const option = ownEnum && options.find((one) => one.toLowerCase() === word);
  return option ? [{ ...wholeSpan('ownValues', text), id: `${ownEnum}.${option}` }] : [];
}

/** What a step of a path may name, where it picks an entry and not a field. */
function targetsOfStep(format: Format, field: Field, step: string): Target[] {
  if (field.type === 'dictionary') return field.keys ? [field.keys] : [];
  if (field.type !== 'list' || /^\d+$/.test(step)) return [];
  return keyFieldsOf(field).map((by) => {
    const key = childField(field.of, by, format.vocabulary);
    return key?.type === 'ref' ? key.to : 'entries';
  });
}

/** The names along a path such as `monsters.rat.hp`, and the fields that it may end at. */
export function followPath(
  format: Format,
  path: string,
  from: Field = namedRoot(format),
): { spans: Span[]; ends: Field[] } {
  const spans: Span[] = [];
  let ends: Field[] = [from];
  let offset: number = 0;
  for (const step of path.split('.')) {
    const targets =
      step === WILDCARD ? [] : ends.flatMap((one) => targetsOfStep(format, one, step));
    for (const to of new Set(targets)) {
      const span = wholeSpan(to, step, offset);
      const entry = path.slice(0, offset) + span.id;
      if (to === 'entries') spans.push({ ...span, id: entry });
      else spans.push(targets.includes('entries') ? { ...span, unlessEntry: entry } : span);
    }
    spans.push(...ends.flatMap((field) => spansOfKey(field, step, offset)));
    ends = ends.flatMap((field) =>
      step === WILDCARD && field.type === 'record'
        ? Object.values(field.fields)
        : (childField(field, step, format.vocabulary) ?? []),
    );
    offset += step.length + 1;
  }
  return { spans, ends };
}

/** A built-in name counts as a stat, which it is in a game that declares it. */
const spanOfMention = ({ owner, id, idStart, end }: Mention): Span => ({
  to: targetOfOwner(owner),
  id,
  start: idStart,
  end,
  isInFormula: true,
});

export function spansIn(format: Format, field: Field, text: string): Span[] {
  if (field.type === 'ref') return [wholeSpan(field.to, text)];
  if (takesFormula(field)) return mentionsIn(text).map(spanOfMention);
  if (field.type === 'choice') return spansOfChoice(field, text);
  if (field.type !== 'text') return [];
  const kind = field.fieldsOf && format.kinds[field.fieldsOf];
  if (kind)
    return mentionsIn(text).flatMap(({ id, idStart }) =>
      spansOfKey(kind, id, idStart).map((span) => ({ ...span, isInFormula: true })),
    );
  if (field.hasValues) return mentionsInText(text, field.blanks).map(spanOfMention);
  if (field.pathFrom) {
    const { spans } = followPath(format, text, format.kinds[field.pathFrom]);
    return spans.map((span) => ({ ...span, isRelative: true }));
  }
  if (field.format === 'line') return [wholeSpan('entries', text)];
  if (field.names) return [wholeSpan('objects', text)];
  return field.format === 'path' ? followPath(format, text).spans : [];
}
