// docs/reference.md, from the same field specs as the schemas.
import { FORMAT } from '../engine';
import { formatPercent } from '../model/decimal';
import type { Field, Fields, RecordField } from '../model/fields';
import { kindsOf } from '../model/format';
import { english } from '../text/english';
import { capitalize } from '../text/phrasebook';
import { describeField } from './describe';

const cell = (text: string): string => text.replace(/[|*<]/g, '\\$&');

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

function typeOf(field: Field): string {
  if (field.type === 'list') return `a list, each ${typeOf(field.of)}`;
  if (field.type === 'dictionary') return `names, each with ${typeOf(field.of)}`;
  if (field.type !== 'record') return describeField(field, FORMAT);
  return field.shorthand ? `a map, or just its \`${field.shorthand}\`` : 'a map';
}

function defaultText(field: Field): string {
  if (field.required) return 'required';
  const value = 'default' in field ? field.default : undefined;
  if (value === undefined || value === '') return '';
  if (field.type === 'chance') return `\`${formatPercent(Number(value))}\``;
  return `\`${Array.isArray(value) ? `[${value.join(', ')}]` : value}\``;
}

/** Fields that have a section of their own. */
const APART = ['rules', 'text'];

function rowsOf(fields: Fields, prefix = ''): string[][] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const inner = field.type === 'list' ? field.of : field;
    const below = `${prefix}${key}${field.type === 'list' ? '[]' : ''}.`;
    const row = [`\`${prefix}${key}\``, cell(typeOf(field)), defaultText(field), cell(field.help)];
    return [
      row,
      ...(inner.type === 'record' && !APART.includes(key) ? rowsOf(inner.fields, below) : []),
    ];
  });
}

function section(heading: string, { help, fields, shorthand }: RecordField): string[] {
  const rows = rowsOf(fields);
  const intro = shorthand ? `${help} A lone value sets \`${shorthand}\`.` : help;
  return [
    heading,
    intro,
    ...(rows.length > 0 ? [table(['Field', 'Value', 'Default', 'Meaning'], rows)] : []),
  ];
}

const sections = (records: Readonly<Record<string, RecordField>>): string[] =>
  Object.entries(records).flatMap(([name, record]) => section(`### \`${name}\``, record));

export function referenceDocument(): string {
  const rule = (FORMAT.kinds.monsters.fields.rules as Field & { of: RecordField }).of;
  const texts = Object.entries(english).map(([key, text]) => [`\`${key}\``, cell(text)]);
  return `${[
    '# Format reference',
    'Made by `npm run schemas` from the fields behind [schemas/](../schemas). [Projects](projects.md) explains inheritance, paths and dice.',
    ...section('## game.yaml', FORMAT.game),
    ...kindsOf(FORMAT).flatMap((kind) => section(`## ${kind}/`, FORMAT.kinds[kind])),
    ...section('## Rules', rule),
    ...Object.entries(FORMAT.vocabulary).flatMap(([family, parts]) => [
      `## ${capitalize(family)}s`,
      ...sections(parts),
    ]),
    '## Map objects',
    ...sections(FORMAT.objects),
    '## Text',
    table(['Key', 'English'], texts),
  ].join('\n\n')}\n`;
}
