// What pickers and completion offer.
import type { Checked } from '../../content/checker';
import { matchesOf } from '../../content/checks/overrides';
import { own } from '../../model/data';
import {
  isNumberField,
  type Family,
  type Field,
  type Kind,
  type RefTarget,
} from '../../model/fields';
import { isKindOf, kindsOf, type Format } from '../../model/format';
import { splitPath, stepsFrom, WILDCARD } from '../../model/paths';
import { nameFromId } from '../../model/resolve';

export interface Suggestion {
  value: string;
  detail?: string;
}

export function referenceOptions({ catalog, content }: Checked, to: RefTarget): Suggestion[] {
  return [...new Set(catalog.idsOf(to))].map((value) => {
    const name = isKindOf(catalog.format, to)
      ? own<{ name: string }>(content[to], value)?.name
      : undefined;
    return { value, detail: name === nameFromId(value) ? undefined : name };
  });
}

export const partOptions = (format: Format, family: Family): Suggestion[] =>
  Object.entries(format.vocabulary[family]).map(([value, { help }]) => ({ value, detail: help }));

/** The paths that go one step on from the last dot in `typed`. */
export function pathsAfter({ catalog, content }: Checked, typed: string): string[] {
  const before = splitPath(typed).slice(0, -1);
  const steps = matchesOf(content, before, catalog.format).flatMap(({ field, value }) => [
    ...(field.type === 'dictionary' ? [WILDCARD] : []),
    ...stepsFrom(field, value).keys(),
  ]);
  return [...new Set(steps)].map((step) => [...before, step].join('.'));
}

function amountsIn(field: Field, path: string): Suggestion[] {
  if (isNumberField(field) || field.type === 'dice') return [{ value: path, detail: field.help }];
  if (field.type !== 'record') return [];
  return Object.entries(field.fields).flatMap(([key, child]) => amountsIn(child, `${path}.${key}`));
}

/** Every number that a difficulty might change: the hero's, each kind's as a whole, then each definition's. */
export function tunablePaths({ catalog, content }: Checked): Suggestion[] {
  const ofKinds = (ids: (kind: Kind) => string[]): Suggestion[] =>
    kindsOf(catalog.format).flatMap((kind) =>
      ids(kind).flatMap((id) => amountsIn(catalog.format.kinds[kind], `${kind}.${id}`)),
    );
  return [
    ...amountsIn(catalog.format.game.fields.hero!, 'hero'),
    ...ofKinds((kind) => (Object.keys(content[kind]).length > 0 ? [WILDCARD] : [])),
    ...ofKinds((kind) => Object.keys(content[kind])),
  ];
}
