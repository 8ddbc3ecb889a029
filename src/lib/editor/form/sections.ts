// Which of a form's fields are shown at once, and in what order its sections come.
import { dataAt, type Data } from '../../model/data';
import type { Field, RecordField } from '../../model/fields';
import { isRelevant, type FormModel } from './model';

export interface Section {
  /** Empty for the fields that come before any heading. */
  name: string;
  fields: { key: string; field: Field; isWanted: boolean }[];
}

/** The heading of the fields that are meant for another type of game. */
export const UNUSED = 'For other types of game';

/** The game's fields that matter while it has no levels. */
const USUAL_FOR_DATA = ['title', 'description', 'levels'];

/** A field with only one possible value is nothing to decide. */
const isFixed = (field: Field): boolean =>
  field.type === 'choice' ? field.options.length === 1 : 'min' in field && field.min === field.max;

/** A field is wanted if it is set, inherited or at fault, or if most need it. `game` is resolved. */
export function sectionsOf(record: RecordField, form: FormModel, game: Data): Section[] {
  const isOfData = 'levels' in record.fields && dataAt(game, ['levels', 0]) === undefined;
  const usual = isOfData ? USUAL_FOR_DATA : record.usual;
  const sections = new Map<string, Section['fields']>();
  for (const [key, field] of Object.entries(record.fields)) {
    const isFaulty = form.problemsAt([key]).length > 0;
    if (!isFaulty && (isFixed(field) || !isRelevant(form, [], field))) continue;
    const { isOwn, from } = form.shown([key]);
    const isSet = isFaulty || isOwn || from !== undefined;
    const applies = !field.meantFor || dataAt(game, [field.meantFor[0]]) === field.meantFor[1];
    const isWanted = isSet || (applies && (usual?.includes(key) ?? true));
    const name = applies ? (field.group ?? '') : UNUSED;
    sections.set(name, [...(sections.get(name) ?? []), { key, field, isWanted }]);
  }
  const rankOf = ({ name, fields }: Section): number =>
    name === '' || fields.some(({ isWanted }) => isWanted) ? 0 : name === UNUSED ? 2 : 1;
  return [...sections]
    .map(([name, fields]) => ({ name, fields }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
