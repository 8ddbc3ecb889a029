// Turns a YAML file's entries into units: a definition each, or together the game.
import { FORMAT } from '../engine/format';
import { isMap, type Data, type DataMap, type KeyPath } from '../model/data';
import { PROJECT_FORMAT } from '../model/definitions/game';
import type { Kind } from '../model/fields';
import { ID_PATTERN } from '../schema/field-schema';
import { positionsIn, type Finding, type Problem } from './problem';
import { GAME_OWNER, ownerOf, type Definition, type YamlUnit } from './unit';
import { validate, type Validated } from './validate';
import type { Entry, PlacedPassage } from './yaml/entries';

const ID = new RegExp(ID_PATTERN, 'u');

export const idFault = (id: string): string | undefined =>
  ID.test(id)
    ? undefined
    : `"${id}" cannot be an id: an id holds no dot, comma, colon, * or space.`;

export interface YamlFile<U> {
  units: U[];
  /** Problems that belong to none of the units. */
  problems: Problem[];
  /** Text that could not be read, and so may hold definitions that nobody knows of. */
  unread: string;
}

class Source {
  private readonly positionOf;

  constructor(
    private readonly file: string,
    private readonly passages: PlacedPassage[],
  ) {
    this.positionOf = positionsIn(passages.map((passage) => passage.text).join(''));
  }

  get entries(): (Entry & { original: Entry })[] {
    return this.passages.flatMap(({ entries, offset }) =>
      entries.map((entry) => ({
        ...entry,
        original: entry,
        faults: entry.faults.map((fault) => ({ ...fault, offset: fault.offset + offset })),
        locate: (path: KeyPath, atKey?: boolean) => offset + entry.locate(path, atKey),
      })),
    );
  }

  problem(owner: string, offset: number, finding: Partial<Finding> & { message: string }): Problem {
    const { message, path, severity = 'error' } = finding;
    return { severity, file: this.file, ...this.positionOf(offset), message, owner, path };
  }

  faultsOf(owner: string, { faults }: Entry): Problem[] {
    return faults.map(({ offset, message }) => this.problem(owner, offset, { message }));
  }

  withUnits<U>(units: U[]): YamlFile<U> {
    const problems = this.passages.flatMap(({ faults, offset }) =>
      faults.map((fault) => this.problem(this.file, offset + fault.offset, fault)),
    );
    const unread = this.passages.flatMap((passage) => (passage.isValidSyntax ? [] : passage.text));
    return { units, problems, unread: unread.join('') };
  }
}

const validated = new WeakMap<Entry, Validated>();

function validateEntry(kind: Kind, entry: Entry): Validated {
  let result = validated.get(entry);
  if (!result) {
    result = validate(FORMAT.kinds[kind], entry.value ?? null, entry.key);
    // After a fault in the text, what the value seems to hold cannot be trusted.
    if (entry.faults.length > 0) result.findings = [];
    validated.set(entry, result);
  }
  return result;
}

const asMap = (value: Data | undefined): DataMap => (isMap(value) ? value : {});

export function definitionsIn(
  file: string,
  kind: Kind,
  passages: PlacedPassage[],
): YamlFile<Definition> {
  const source = new Source(file, passages);
  const units = source.entries.map((entry): Definition => {
    const { key: id, locate: offsetOf } = entry;
    const owner = ownerOf(kind, id);
    const { value, findings, references } = validateEntry(kind, entry.original);
    const place = (finding: Finding): Problem =>
      source.problem(owner, offsetOf(finding.path, finding.atKey), finding);
    const badId = entry.value === undefined ? undefined : idFault(id);
    const problems = [...source.faultsOf(owner, entry), ...findings.map(place)];
    if (badId) problems.push(place({ path: [], atKey: true, message: badId }));
    const written = entry.value === undefined ? undefined : asMap(entry.value);
    return {
      kind,
      id,
      owner,
      file,
      written,
      value: asMap(value),
      problems,
      references,
      place,
      offsetOf,
    };
  });
  return source.withUnits(units);
}

function newerFormat({ format }: DataMap): Finding | undefined {
  if (!(Number(format) > PROJECT_FORMAT)) return undefined;
  const message = `This project is in format ${format}, and this Delvewright reads up to ${PROJECT_FORMAT}. Update Delvewright.`;
  return { path: ['format'], message };
}

export function gameIn(file: string, passages: PlacedPassage[]): YamlFile<YamlUnit> {
  const source = new Source(file, passages);
  const { entries } = source;
  const first = new Map(entries.toReversed().map((entry) => [entry.key, entry]));
  const offsetOf = ([key, ...rest]: KeyPath, atKey?: boolean): number =>
    first.get(String(key))?.locate(rest, atKey) ?? 0;
  const place = (finding: Finding): Problem =>
    source.problem(GAME_OWNER, offsetOf(finding.path, finding.atKey), finding);

  const problems = entries.flatMap((entry) => source.faultsOf(GAME_OWNER, entry));
  const written: DataMap = Object.fromEntries(
    entries.flatMap((entry) =>
      entry === first.get(entry.key) && entry.value !== undefined ? [[entry.key, entry.value]] : [],
    ),
  );
  for (const entry of entries.filter((one) => one !== first.get(one.key))) {
    const message = `"${entry.key}" is set twice here. Remove one.`;
    problems.push(source.problem(GAME_OWNER, entry.locate([], true), { message }));
  }

  const { unread } = source.withUnits([]);
  const { value, findings, references } = validate(FORMAT.game, written, 'game');
  const isReadable = ({ path: [key] }: Finding): boolean =>
    first.has(String(key))
      ? first.get(String(key))!.faults.length === 0
      : !unread.includes(String(key));
  const newer = newerFormat(written);
  problems.push(...(newer ? [newer] : findings.filter(isReadable)).map(place));
  const unit = { owner: GAME_OWNER, file, problems, references, place, offsetOf };
  return source.withUnits([
    { ...unit, written: unread ? undefined : written, value: asMap(value) },
  ]);
}
