// The schema of compiled content, as TypeScript's types.
import { DEFINITIONS, type OutputSchema } from './output-schema';

const INDENT = '  ';
const LONGEST_UNION = 80;

const indented = (text: string): string => text.replaceAll('\n', `\n${INDENT}`);

const commentOf = ({ description }: OutputSchema): string =>
  description ? `/** ${description.replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */\n` : '';

const keyOf = (key: string): string => (/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key));

function unionOf(types: readonly string[]): string {
  const line = types.join(' | ');
  if (line.length <= LONGEST_UNION) return line;
  return indented(types.map((type) => `\n| ${indented(type)}`).join(''));
}

/** A long union starts on a line of its own. */
const spaced = (type: string): string => (type.startsWith('\n') ? type : ` ${type}`);

function objectOf({
  properties,
  required,
  propertyNames,
  additionalProperties,
}: OutputSchema): string {
  if (additionalProperties) {
    const table = `Record<${propertyNames ? typeOf(propertyNames) : 'string'}, ${typeOf(additionalProperties)}>`;
    return propertyNames && !required ? `Partial<${table}>` : table;
  }
  const lines = Object.entries(properties ?? {}).map(
    ([key, one]) =>
      `\n${commentOf(one)}${keyOf(key)}${required?.includes(key) ? '' : '?'}:${spaced(typeOf(one))};`,
  );
  return lines.length > 0 ? `{${indented(lines.join(''))}\n}` : 'Record<string, never>';
}

function typeOf(schema: OutputSchema): string {
  const { $ref, anyOf, type, items = {} } = schema;
  if ($ref) return decodeURIComponent($ref.slice(DEFINITIONS.length));
  if (schema.not) return 'never';
  if (schema.enum) return unionOf(schema.enum.map((word) => JSON.stringify(word)));
  if (anyOf) return unionOf(anyOf.map(typeOf).map((one) => one.replace(/^\s*\| /, '')));
  if (type === 'array')
    return items.enum || items.anyOf ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`;
  if (type === 'object') return objectOf(schema);
  return type === 'integer' ? 'number' : (type ?? 'unknown');
}

/** The text of a `.d.ts` file that exports the whole as `Content`, and each definition by its name. */
export function typesOfOutput(schema: OutputSchema): string {
  const declarations = Object.entries({ Content: schema, ...schema.definitions }).map(
    ([name, one]) => `${commentOf(one)}export type ${name} =${spaced(typeOf(one))};\n`,
  );
  return [
    '// Written by Delvewright. Compile the project again to change it.\n',
    ...declarations,
  ].join('\n');
}
