import { Ajv, type ErrorObject, type SchemaValidateFunction, type ValidateFunction } from 'ajv';
import { FORMAT } from '../engine';
import { dataAt, type Data, type Key, type KeyPath } from '../model/data';
import type { Field } from '../model/fields';
import { getOrInsert } from '../model/memoize';
import { shapeOf, sharedDefinitions, type Schema } from './field-schema';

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
});

/** Stands for a schema that is compiled when a value first gets to it, since most never do. */
const checkLater: SchemaValidateFunction = ({ index }: { index: number }, data: Data, _, at) => {
  const validate = validatorOf(postponed[index]!);
  const isValid = validate(data);
  checkLater.errors = validate.errors?.map((error) => ({
    ...error,
    instancePath: at!.instancePath + error.instancePath,
  }));
  return isValid;
};

const postponed: Field[] = [];

const later = (field: Field): Schema => ({ later: { index: postponed.push(field) - 1 } });

const definitions = sharedDefinitions(FORMAT.vocabulary, later);
ajv.addKeyword({ keyword: 'later', validate: checkLater, errors: true });
ajv.addSchema({ definitions }, SHARED);

const compiled = new WeakMap<Field | Schema, ValidateFunction>();
const byText = new Map<string, ValidateFunction>();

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

function compile(source: Field | Schema, make: () => Schema): ValidateFunction {
  if (!compiled.has(source)) compiled.set(source, ajv.compile(make()));
  return compiled.get(source)!;
}

function validatorOf(field: Field): ValidateFunction {
  // Pointing at one shared copy means that the rule vocabulary is compiled only once.
  const share = (key: string, entry: unknown): unknown =>
    key === '$ref' ? `${SHARED}${entry}` : entry;
  const known = compiled.get(field);
  if (known) return known;
  // Many fields admit the same values, and these share one validator.
  const text = JSON.stringify(shapeOf(field, later), share);
  const validate = getOrInsert(byText, text, () => ajv.compile(JSON.parse(text) as Schema));
  compiled.set(field, validate);
  return validate;
}

function run(validate: ValidateFunction, value: Data): Violation[] {
  if (validate(value)) return [];
  const errors = (validate.errors ?? []).filter((error) => error.keyword !== 'if');
  const violations = errors.map((error) => violationOf(error, value));
  return [...new Map(violations.map((one) => [JSON.stringify(one), one])).values()];
}

/** Each fault once, however many of the schema's rules it breaks. */
export const violationsOfSchema = (schema: Schema, value: Data): Violation[] =>
  run(
    compile(schema, () => schema),
    value,
  );

export const violationsOfField = (field: Field, value: Data): Violation[] =>
  run(validatorOf(field), value);
