import { mapValues } from '../model/data';
import type { Family, Field, NumberField, TextField, Vocabulary } from '../model/fields';
import { LIMITS } from '../model/limits';

/** A JSON Schema, draft 7. */
export type Schema = Record<string, unknown>;

export const ID_PATTERN = '^[^.,:*\\s]+$';

// An editor such as VS Code holds a file against these as it is written, so they admit every
// spelling that `normalize` reads: a quoted number, a name of digits, any letter case.
const DIGITS = '^\\s*[+−-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]{1,2})?\\s*';

/** The pattern counts only for text, and the bounds only for numbers. */
const numeric = (type: string, isPercent: boolean, minimum: number, maximum: number): Schema => ({
  type: [type, 'string'],
  minimum,
  maximum,
  pattern: isPercent ? `${DIGITS}(%\\s*)?$` : `${DIGITS}$`,
});

const TEXT = ['string', 'number', 'boolean'];

const inAnyCase = (word: string): string =>
  word
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);

/** The list is what an editor completes. */
const oneOf = (options: readonly (string | boolean)[]): Schema[] => [
  { enum: options },
  { type: 'string', pattern: `^(${options.map(String).map(inAnyCase).join('|')})$` },
];

const TEXT_PATTERNS: Partial<Record<NonNullable<TextField['format']>, string>> = {
  id: ID_PATTERN,
  glyph: '^.\\uFE0F?$',
  color: '^(#([0-9a-fA-F]{3}){1,2}|[a-zA-Z]+)$',
};

const amount = (minimum: number, isPercent: boolean): Schema =>
  numeric('number', isPercent, minimum, LIMITS.amount);

const modifier = (isChance: boolean): Schema => ({
  description: 'Changes the inherited value. With both, "times" comes first.',
  type: 'object',
  minProperties: 1,
  additionalProperties: false,
  properties: { times: amount(0, true), plus: amount(-LIMITS.amount, isChance) },
});

const dice = (minimum: number): Schema => ({
  type: ['integer', 'string'],
  minimum,
  maximum: LIMITS.amount,
});

const ifMap = (then: Schema, otherwise: Schema): Schema => ({
  if: { type: 'object' },
  then,
  else: otherwise,
});

const definition = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** Whatever has a letter in it, in any script, is left for the formula parser to judge. */
const NAMED = '[A-Za-z_\\u00C0-\\u1FFF\\u2C00-\\uD7FF]';

function numberSchema({ type, min, max, words, takesFormula }: NumberField): Schema {
  const number = numeric(type === 'integer' ? type : 'number', type === 'chance', min, max);
  if (takesFormula) number.pattern = `${number.pattern}|${NAMED}`;
  const changed = definition(type === 'chance' ? 'chanceModifier' : 'modifier');
  return ifMap(changed, words ? { anyOf: [number, ...oneOf(words)] } : number);
}

/** What a field admits, without its words. `ofMember` gives the schema of each field within it. */
export function shapeOf(field: Field, ofMember: (member: Field) => Schema = fieldSchema): Schema {
  switch (field.type) {
    case 'text':
      return { type: TEXT, pattern: field.format && TEXT_PATTERNS[field.format] };
    case 'ref':
      return { type: TEXT, minLength: 1 };
    case 'integer':
    case 'number':
    case 'chance':
      return numberSchema(field);
    case 'dice':
      return ifMap(definition('modifier'), definition(field.signed ? 'signedDice' : 'dice'));
    case 'switch':
      return definition('switch');
    case 'choice': {
      // YAML reads an option such as 1 or true as no text.
      const bare = field.options.filter((one) => /^(-?\d+(\.\d+)?|true|false)$/.test(one));
      const unquoted =
        bare.length > 0
          ? [{ enum: bare.map((one) => JSON.parse(one.replace(/^(-?)0+(?=\d)/, '$1')) as unknown) }]
          : [];
      return { anyOf: [...oneOf(field.options), ...unquoted] };
    }
    case 'list':
      return { type: ['array', 'null'], items: ofMember(field.of) };
    case 'dictionary':
      return { type: ['object', 'null'], additionalProperties: ofMember(field.of) };
    case 'overrides':
      return { type: ['object', 'null'] };
    case 'part':
      return definition(field.family);
    case 'any':
      return {};
    case 'record': {
      const required = Object.keys(field.fields).filter((key) => field.fields[key]!.required);
      const record = {
        type: required.length > 0 ? 'object' : ['object', 'null'],
        additionalProperties: false,
        required: required.length > 0 ? required : undefined,
        properties: mapValues(field.fields, (member) => ofMember(member)),
      };
      return field.shorthand
        ? ifMap(record, shapeOf(field.fields[field.shorthand]!, ofMember))
        : record;
    }
  }
}

/** Refers to the entries of `sharedDefinitions`, which must stand at the root. */
export function fieldSchema(field: Field): Schema {
  const shape = shapeOf(field);
  return {
    description: field.help,
    default: 'default' in field ? field.default : undefined,
    // In draft 7, anything beside a $ref is ignored.
    ...('$ref' in shape ? { allOf: [shape] } : shape),
  };
}

function partSchema(parts: Vocabulary[Family], schemaOf: (part: Field) => Schema): Schema {
  const bare = Object.keys(parts).filter((name) =>
    Object.values(parts[name]!.fields).every((field) => !field.required),
  );
  const withParameters = {
    type: 'object',
    minProperties: 1,
    maxProperties: 1,
    additionalProperties: false,
    properties: mapValues(parts, (part) => schemaOf(part)),
  };
  return ifMap(withParameters, bare.length > 0 ? { enum: bare } : { type: 'object' });
}

export const sharedDefinitions = (
  vocabulary: Vocabulary,
  schemaOf = fieldSchema,
): Record<string, Schema> => ({
  modifier: modifier(false),
  chanceModifier: modifier(true),
  switch: { anyOf: oneOf([true, false, 'yes', 'no', 'on', 'off']) },
  dice: dice(0),
  signedDice: dice(-LIMITS.amount),
  ...mapValues(vocabulary, (parts) => partSchema(parts, schemaOf)),
});
