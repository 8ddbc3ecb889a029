// What a player may adjust before starting, and which values fit.
import { FORMAT, formatOf, type Content } from '../engine';
import { isMap, type Data } from '../model/data';
import type { SettingDefinition } from '../model/definitions/game';
import { isNumberField, type Field } from '../model/fields';
import { isKindOf } from '../model/format';
import { FormulaError, tryParseFormula } from '../model/formula/parser';
import { normalize } from '../model/normalize';
import { select, splitPath } from '../model/paths';
import { rootField } from '../model/resolve';

export interface Setting {
  path: string;
  label: string;
  field: Field;
  /** What the path holds if the player leaves it alone. */
  value: Data | undefined;
  /** If there are any, nothing else may be picked. */
  options: Data[];
  /** For a number. `isBounded` if the game gives both ends, so that a slider makes sense. */
  range?: { min: number; max: number; isWhole: boolean; isBounded: boolean };
}

export const isSame = (a: Data | undefined, b: Data | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

function valuesOf(field: Field, content: Content): Data[] {
  if (field.type === 'switch') return [true, false];
  if (field.type === 'choice') return [...field.options];
  if (field.type !== 'ref') return [];
  return isKindOf(formatOf(content), field.to) ? Object.keys(content[field.to]) : [];
}

function rangeOf(field: Field, { min, max }: SettingDefinition): Setting['range'] {
  const isBounded = min !== undefined && max !== undefined;
  if (isNumberField(field)) {
    const isWhole = field.type === 'integer';
    return { min: min ?? field.min, max: max ?? field.max, isWhole, isBounded };
  }
  return field.type === 'dice' && isBounded ? { min, max, isWhole: true, isBounded } : undefined;
}

export function settingsOf(content: Content): Setting[] {
  const { vocabulary } = FORMAT;
  return content.settings.flatMap((setting) => {
    const { path, label = path } = setting;
    const root = content as unknown as Data;
    const [match] = select(rootField(formatOf(content)), root, splitPath(path), vocabulary);
    if (!match) return [];
    const { field, value } = match;
    const listed = setting.options.map((option) => normalize(field, option, vocabulary));
    const options = listed.length > 0 ? listed : valuesOf(field, content);
    const range = options.length > 0 ? undefined : rangeOf(field, setting);
    return { path, label, field, value, options, range };
  });
}

export function accepts({ field, options, range }: Setting, value: Data): boolean {
  if (options.length > 0) return options.some((option) => isSame(option, value));
  if (range) {
    const isInRange = typeof value === 'number' && value >= range.min && value <= range.max;
    return isInRange && (!range.isWhole || Number.isInteger(value));
  }
  if (isMap(value) || Array.isArray(value)) return false;
  if (field.type === 'dice') return !(tryParseFormula(String(value)) instanceof FormulaError);
  return field.type === 'text' && typeof value === 'string';
}
