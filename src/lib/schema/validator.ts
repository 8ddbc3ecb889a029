import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { FORMAT } from '../engine/format';
import { dataAt, type Data, type Key, type KeyPath } from '../model/data';
import type { Field } from '../model/fields';
import { fieldSchema, sharedDefinitions, type Schema } from './field-schema';

/** Where a value breaks its schema. Putting that in words is left to whoever knows the field. */
export type Violation =
  { type: 'invalid'; path: KeyPath } | { type: 'unknown' | 'missing'; path: KeyPath; key: string };

const SHARED = 'shared';

// Optimizing the generated code takes longer than it ever saves on files of this size.
const ajv = new Ajv({
  allErrors: true,
  strict: false,
  strictNumbers: true,
  validateSchema: false,
  meta: false,
  messages: false,
  ownProperties: true,
  inlineRefs: false,
  code: { optimize: false },
}).addSchema({ definitions: sharedDefinitions(FORMAT.vocabulary) }, SHARED);

const compiled = new WeakMap<Field | Schema, ValidateFunction>();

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

function run(source: Field | Schema, make: () => Schema, value: Data): Violation[] {
  let validate = compiled.get(source);
  if (!validate) compiled.set(source, (validate = ajv.compile(make())));
  if (validate(value)) return [];
  const errors = (validate.errors ?? []).filter((error) => error.keyword !== 'if');
  const violations = errors.map((error) => violationOf(error, value));
  return [...new Map(violations.map((one) => [JSON.stringify(one), one])).values()];
}

/** Each fault once, however many of the schema's rules it breaks. */
export const violationsOfSchema = (schema: Schema, value: Data): Violation[] =>
  run(schema, () => schema, value);

export function violationsOfField(field: Field, value: Data): Violation[] {
  // Pointing at one shared copy means that the rule vocabulary is compiled only once.
  const share = (key: string, entry: unknown): unknown =>
    key === '$ref' ? `${SHARED}${entry}` : entry;
  return run(field, () => JSON.parse(JSON.stringify(fieldSchema(field), share)), value);
}
