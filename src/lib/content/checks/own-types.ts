// What a project's own types ask of each definition: required fields, and its own checks.
import type { Content } from '../../engine';
import { dataAt, isMap, own, type Data, type DataMap, type KeyPath } from '../../model/data';
import type { Fields } from '../../model/fields';
import type { Format } from '../../model/format';
import { mentionsIn } from '../../model/formula/tokens';
import { memoize } from '../../model/memoize';
import { listOf } from '../../text/grammar';
import type { Catalog } from '../catalog';
import type { Finding, Problem } from '../problem';
import { DefinitionNumbers, ownFormulasOf } from '../types/formulas';
import type { Definition } from '../unit';
import { eachDefinition } from './each';

function unsetIn(fields: Fields, value: Data | undefined, parent: KeyPath = []): KeyPath[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (field.ownName === undefined) return [];
    const inner = dataAt(value, [key]);
    const path = [...parent, key];
    if (field.type === 'record' && isMap(inner)) return unsetIn(field.fields, inner, path);
    const isUnset = inner === undefined || (Array.isArray(inner) && inner.length === 0);
    return field.isRequiredInTheEnd && isUnset ? [path] : [];
  });
}

function findingsOf(
  { kind, id, value }: Definition,
  resolved: DataMap,
  format: Format,
  stats: Content['stats'],
): Finding[] {
  const { noun, fields } = format.kinds[kind];
  const unset = unsetIn(fields, resolved).map((path): Finding => ({
    path,
    message: `This ${noun} needs "${path.join('.')}".`,
  }));
  const numbers = new DefinitionNumbers(format, kind, resolved, stats);
  const failed = (own(format.own?.types.checks ?? {}, kind) ?? []).flatMap((check, index) => {
    const { test, message, severity } = check;
    if (!ownFormulasOf(format).isSound('checks', kind, index) || numbers.resultOf(test) !== 0)
      return [];
    const names = [...new Set(mentionsIn(test).map(({ id }) => id))];
    const values = listOf(
      names.map((name) => `${name} is ${Number(numbers.valueOf(name)?.toFixed(2))}`),
      'and',
    );
    const said = message ? message.trim().replace(/[^.!?]$/, '$&.') : `This ${noun} fails a check.`;
    const written = names.find((name) => Object.hasOwn(value, name));
    return {
      path: written === undefined ? [] : [written],
      atKey: written === undefined,
      severity,
      message: `${said} "${id}" must meet ${test}${values && `, and ${values}`}.`,
    };
  });
  return [...unset, ...failed];
}

/** Dice may name the game's stats, so what is known holds for as long as those do. */
const checkerFor = memoize((_: Format, stats: string) => {
  const declared = JSON.parse(stats) as Content['stats'];
  return eachDefinition((definition, resolved, format) =>
    findingsOf(definition, resolved, format, declared),
  );
});

export function ownTypeProblems(catalog: Catalog, content: Content): Problem[] {
  const { format, types } = catalog;
  if (!types) return [];
  return [
    ...ownFormulasOf(format).findings.map(types.place),
    ...checkerFor(format, JSON.stringify(content.stats))(catalog, content),
  ];
}
