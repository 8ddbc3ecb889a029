import type { ErrorObject, ValidateFunction } from 'ajv';
import { FORMAT } from '../engine';
import { dataAt, type Data, type Key, type KeyPath } from '../model/data';
import type { Field } from '../model/fields';
import { getOrInsert, memoizeOne } from '../model/memoize';
import { childField, entriesOf, fieldOfValue } from '../model/walk';
import { compileSchema } from './compile-schema';
import type { Schema } from './field-schema';
import { shallowSchemaOf } from './shallow';

/** Where a value breaks its schema. Putting that in words is left to whoever knows the field. */
export type Violation =
  { type: 'invalid'; path: KeyPath } | { type: 'unknown' | 'missing'; path: KeyPath; key: string };

const compiled = new Map<string, ValidateFunction>();

const validatorOf = (json: string): ValidateFunction =>
  getOrInsert(compiled, json, () => compileSchema(json));

const validatorOfSchema = memoizeOne((schema: Schema) => validatorOf(JSON.stringify(schema)));
const validatorOfField = memoizeOne((field: Field) => validatorOf(shallowSchemaOf(field)));

function pathOf(pointer: string, root: Data): KeyPath {
  const path: Key[] = [];
  for (const step of pointer.split('/').slice(1)) {
    const isIndex = Array.isArray(dataAt(root, path));
    path.push(isIndex ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }
  return path;
}

function violationOf({ keyword, instancePath, params }: ErrorObject, root: Data): Violation {
  const path = pathOf(instancePath, root);
  if (keyword === 'required') return { type: 'missing', path, key: String(params.missingProperty) };
  if (keyword !== 'additionalProperties') return { type: 'invalid', path };
  return { type: 'unknown', path, key: String(params.additionalProperty) };
}

/** Each fault once, however many of the schema's rules it breaks. */
function run(validate: ValidateFunction, value: Data): Violation[] {
  if (validate(value)) return [];
  const errors = (validate.errors ?? []).filter((error) => error.keyword !== 'if');
  const violations = errors.map((error) => violationOf(error, value));
  return [...new Map(violations.map((one) => [JSON.stringify(one), one])).values()];
}

export const violationsOfSchema = (schema: Schema, value: Data): Violation[] =>
  run(validatorOfSchema(schema), value);

export function violationsOfField(field: Field, value: Data): Violation[] {
  const violations = run(validatorOfField(field), value);
  const holder = fieldOfValue(field, value);
  for (const [key, entry] of entriesOf(holder, value)) {
    const member = childField(holder, key, FORMAT.vocabulary);
    if (!member) continue;
    for (const one of violationsOfField(member, entry))
      violations.push({ ...one, path: [key, ...one.path] });
  }
  return violations;
}
