// Paths and the values given to them: in difficulties, settings and `--set`.
import { formatOf, type Content } from '../../engine';
import type { Override } from '../../model/bundle';
import type { Data } from '../../model/data';
import type { Field } from '../../model/fields';
import { isKindOf, type Format } from '../../model/format';
import { memoizeOne } from '../../model/memoize';
import { select, splitPath, stepsFrom, WILDCARD, type Match } from '../../model/paths';
import { rootField, splitByDefinition } from '../../model/resolve';
import { didYouMean } from '../../model/suggest';
import type { Catalog } from '../catalog';
import type { Finding } from '../problem';
import { validate, type Reference } from '../validate';

const rootOf = memoizeOne(rootField);

export const matchesOf = (
  content: Content,
  segments: readonly string[],
  format: Format = formatOf(content),
): Match[] => select(rootOf(format), content as object as Data, segments, format.vocabulary);

/** Why a path matches nothing. */
export function explainPath(
  content: Content,
  path: string,
  format: Format = formatOf(content),
): string {
  const segments = splitPath(path);
  const stop = segments.findIndex(
    (_, i) => matchesOf(content, segments.slice(0, i + 1), format).length === 0,
  );
  const before = segments.slice(0, stop);
  const word = segments[stop]!;
  const options = matchesOf(content, before, format).flatMap((m) => [
    ...stepsFrom(m.field, m.value).keys(),
  ]);
  const where = stop === 0 ? 'the game' : `"${before.join('.')}"`;
  const cause = word === WILDCARD ? `${where} is empty` : `there is no "${word}" in ${where}`;
  return `"${path}" matches nothing: ${cause}.${didYouMean(word, new Set(options))}`;
}

/** Whether the path leads through something whose own faults may be why it matches nothing. */
function isUncertain(catalog: Catalog, [first = '', id = '', ...rest]: string[]): boolean {
  const isIndexed = (steps: string[]): boolean => steps.length > 1;
  if (!isKindOf(catalog.format, first)) {
    return (
      catalog.game.problems.some(({ path }) => !path || path[0] === first) &&
      isIndexed([id, ...rest])
    );
  }
  if (id === WILDCARD) return catalog.hasUnread;
  const definition = catalog.ofKind(first).get(id);
  return definition ? !catalog.isSound(definition) && isIndexed(rest) : catalog.mayBeUnread(id);
}

export interface CheckedOverride {
  /** Their paths start at the value; a fault of the path itself is `atKey`. */
  findings: Finding[];
  /** What the game uses because of this override. */
  references: Reference[];
}

const FIXED = ['format', 'difficulties', 'settings'];

/** A record may be given in part, since it is merged with what is there. */
const partial = new WeakMap<Field, Field>();

function inPart(field: Field): Field {
  if (field.type !== 'record') return field;
  if (!partial.has(field)) {
    const entries = Object.entries(field.fields).map(([key, f]) => [
      key,
      { ...f, required: false },
    ]);
    partial.set(field, { ...field, fields: Object.fromEntries(entries) });
  }
  return partial.get(field)!;
}

/** Enough matches to show every field that a path ends at: all definitions of a kind have the same. */
function sampleOf(catalog: Catalog, content: Content, segments: string[]): Match[] {
  const [kind = '', id, ...rest] = segments;
  if (!isKindOf(catalog.format, kind) || id !== WILDCARD || rest.includes(WILDCARD))
    return matchesOf(content, segments, catalog.format);
  const matchesIn = (one: string): Match[] =>
    matchesOf(content, [kind, one, ...rest], catalog.format);
  const first = catalog.idsOf(kind).find((one) => matchesIn(one).length > 0);
  return first === undefined ? [] : matchesIn(first);
}

function checkOne(catalog: Catalog, content: Content, override: Override): CheckedOverride {
  const segments = splitPath(override.path);
  const [first = '', id = WILDCARD] = segments;
  const refuse = (message: string): CheckedOverride => ({
    findings: [{ path: [], atKey: true, message }],
    references: [],
  });
  if (FIXED.includes(first)) return refuse(`"${first}" cannot be changed by a path.`);
  const matches = sampleOf(catalog, content, segments);
  if (matches.length === 0) {
    const unchecked = { findings: [], references: [] };
    return isUncertain(catalog, segments)
      ? unchecked
      : refuse(explainPath(content, override.path, catalog.format));
  }

  const fields = new Set(matches.map((match) => match.field));
  const results = [...fields].map((field) =>
    validate(inPart(field), override.value, override.path, catalog.format),
  );
  const references = results.flatMap((result) => result.references);
  const findings = [
    ...(results.find((result) => result.findings.length > 0)?.findings ?? []),
    ...references.flatMap((reference) => catalog.check(reference) ?? []),
  ];
  if (isKindOf(catalog.format, first) && id !== WILDCARD)
    references.push({ to: first, id, path: [] });
  return { findings, references };
}

export function checkOverride(
  catalog: Catalog,
  content: Content,
  override: Override,
): CheckedOverride {
  const results = splitByDefinition(catalog.format, override).map((one) =>
    checkOne(catalog, content, one),
  );
  return {
    findings: results.flatMap((result) => result.findings),
    references: results.flatMap((result) => result.references),
  };
}
