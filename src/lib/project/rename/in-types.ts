// Where types.yaml names things: the fields that it declares, enums' values, defaults and formulas.
import { mapValues } from '../../model/data';
import type { Field, Fields, Kind, RecordField } from '../../model/fields';
import type { Format } from '../../model/format';
import { memoize } from '../../model/memoize';

const recordOf = (fields: Fields): RecordField => ({ type: 'record', noun: '', help: '', fields });

const listOf = (of: Field): Field => ({ type: 'list', help: '', of });

function declarationOf(field: Field): Field {
  const value = { ...field, ownName: undefined };
  return {
    ...recordOf({
      default: value,
      ...(field.type === 'choice' && { values: listOf(value) }),
      ...(field.type === 'list' && { of: declarationOf(field.of) }),
      ...(field.type === 'record' && { fields: declarationsIn(field) }),
    }),
    ownName: field.ownName,
  };
}

const declarationsIn = ({ fields }: RecordField): Field =>
  recordOf(
    mapValues(fields, (field) =>
      field.ownName ? declarationOf(field) : { type: 'any', help: '' },
    ),
  );

/** The file as this project has it, so that each key and value is walked with the field that it stands for. */
export const typesFieldOf = memoize(({ kinds, own }: Format): Field => {
  const byKind = (of: (kind: Kind) => Field): Field =>
    recordOf(mapValues(kinds, (_, kind) => of(kind as Kind)));
  const formula = (kind: Kind): Field => ({ type: 'text', help: '', fieldsOf: kind });
  const declared = byKind((kind) => declarationsIn(kinds[kind]));
  return recordOf({
    fields: declared,
    kinds: declared,
    objects: recordOf(mapValues(own?.objects ?? {}, declarationsIn)),
    checks: byKind((kind) => listOf({ ...recordOf({ test: formula(kind) }), shorthand: 'test' })),
    columns: byKind((kind) => ({ type: 'dictionary', help: '', of: formula(kind) })),
  });
});
