// Turns a YAML file's entries into units: a definition each, or together the game.
import { isMap, type Data, type DataMap, type KeyPath } from '../model/data';
import type { Kind } from '../model/fields';
import type { Format } from '../model/format';
import { ID_PATTERN } from '../schema/field-schema';
import { offsetWithin, positionsIn, type Finding, type Problem } from './problem';
import { formatFault } from './project-format';
import { GAME_OWNER, ownerOf, type Definition, type YamlUnit } from './unit';
import { validate, type Validated } from './validate';
import type { Entry, YamlText } from './yaml/entries';
import { withLineAtFault } from './yaml/syntax';

const ID = new RegExp(ID_PATTERN, 'u');

export const idFault = (id: string): string | undefined =>
  ID.test(id)
    ? undefined
    : `"${id}" cannot be an id: an id holds no dot, comma, colon, * or space.`;

export interface YamlFile<U> {
  units: U[];
  /** Those of the units that have a problem of their own, or cannot be read. */
  faulty: U[];
  /** Problems that belong to none of the units. */
  problems: Problem[];
  /** Text that could not be read, and so may hold definitions that nobody knows of. */
  unread: string;
}

class Source {
  private readonly positionOf;
  readonly problems: Problem[] = [];
  unread = '';

  constructor(
    readonly file: string,
    private readonly yaml: YamlText,
  ) {
    this.positionOf = positionsIn(yaml.text);
  }

  /** Goes through the file once, noting what cannot be read. An entry's offsets count from `start`. */
  read<T>(make: (entry: Entry, start: number) => T): T[] {
    const made: T[] = [];
    let start = 0;
    for (const { text, entries, faults, isValidSyntax } of this.yaml.passages) {
      for (const entry of entries) made.push(make(entry, start));
      for (const fault of faults)
        this.problems.push(this.problem(this.file, start + fault.offset, fault));
      if (!isValidSyntax) this.unread += text;
      start += text.length;
    }
    return made;
  }

  problem(owner: string, offset: number, finding: Partial<Finding> & { message: string }): Problem {
    const { message, path, severity = 'error' } = finding;
    const position = this.positionOf(offsetWithin(this.yaml.text, offset, finding));
    return { severity, file: this.file, ...position, message, owner, path };
  }

  faultsOf(owner: string, { faults }: Entry, start: number): Problem[] {
    return faults.map(({ offset, message }) => {
      const fault = withLineAtFault(this.yaml.text, { offset: start + offset, message });
      return this.problem(owner, fault.offset, fault);
    });
  }
}

const asMap = (value: Data | undefined): DataMap => (isMap(value) ? value : {});

/** It stays the same object while its entry's text does, and moves along as text above it changes. */
class EntryDefinition implements Definition {
  readonly id;
  readonly owner;
  readonly file;
  readonly written;
  readonly value;
  readonly references;
  readonly isFaulty: boolean;
  private readonly findings: Finding[];

  constructor(
    format: Format,
    readonly kind: Kind,
    private readonly entry: Entry,
    public source: Source,
    public start: number,
  ) {
    const { key, value: written, faults } = entry;
    const { value, findings, references } = validate(
      format.kinds[kind],
      written ?? null,
      key,
      format,
    );
    const badId = written === undefined ? undefined : idFault(key);
    this.id = key;
    this.owner = ownerOf(kind, key);
    this.file = source.file;
    this.written = written === undefined ? undefined : asMap(written);
    this.value = asMap(value);
    this.references = references;
    // After a fault in the text, what the value seems to hold cannot be trusted.
    this.findings = faults.length > 0 ? [] : findings;
    if (badId) this.findings.push({ path: [], atKey: true, message: badId });
    this.isFaulty = !this.written || faults.length + this.findings.length > 0;
  }

  get problems(): Problem[] {
    const { source, owner, entry, start } = this;
    return this.isFaulty
      ? [...source.faultsOf(owner, entry, start), ...this.findings.map(this.place)]
      : [];
  }

  readonly offsetOf = (path: KeyPath, atKey?: boolean): number =>
    this.start + this.entry.locate(path, atKey);

  readonly place = (finding: Finding): Problem =>
    this.source.problem(this.owner, this.offsetOf(finding.path, finding.atKey), finding);
}

const definitions = new WeakMap<Entry, EntryDefinition>();

export function definitionsIn(
  format: Format,
  file: string,
  kind: Kind,
  yaml: YamlText,
): YamlFile<Definition> {
  const source = new Source(file, yaml);
  const units = source.read((entry, start) => {
    let definition = definitions.get(entry);
    if (!definition)
      definitions.set(
        entry,
        (definition = new EntryDefinition(format, kind, entry, source, start)),
      );
    definition.source = source;
    definition.start = start;
    return definition;
  });
  const { problems, unread } = source;
  return { units, faulty: units.filter(({ isFaulty }) => isFaulty), problems, unread };
}

/** For a file whose entries make one unit together. */
export function wholeFileIn(
  file: string,
  owner: string,
  yaml: YamlText,
  check: (written: DataMap) => Validated,
): YamlFile<YamlUnit> {
  const source = new Source(file, yaml);
  const entries = source.read((entry, start) => ({
    ...entry,
    start,
    locate: (path: KeyPath, atKey?: boolean) => start + entry.locate(path, atKey),
  }));
  const first = new Map(entries.toReversed().map((entry) => [entry.key, entry]));
  const offsetOf = ([key, ...rest]: KeyPath, atKey?: boolean): number =>
    first.get(String(key))?.locate(rest, atKey) ?? 0;
  const place = (finding: Finding): Problem =>
    source.problem(owner, offsetOf(finding.path, finding.atKey), finding);

  const problems = entries.flatMap((entry) => source.faultsOf(owner, entry, entry.start));
  const written: DataMap = Object.fromEntries(
    entries.flatMap((entry) =>
      entry === first.get(entry.key) && entry.value !== undefined ? [[entry.key, entry.value]] : [],
    ),
  );
  for (const entry of entries.filter((one) => one !== first.get(one.key))) {
    const message = `"${entry.key}" is set twice here. Remove one.`;
    problems.push(source.problem(owner, entry.locate([], true), { message }));
  }

  const { unread } = source;
  const { value, findings, references } = check(written);
  const isReadable = ({ path: [key] }: Finding): boolean =>
    first.has(String(key))
      ? first.get(String(key))!.faults.length === 0
      : !unread.includes(String(key));
  problems.push(...findings.filter(isReadable).map(place));
  const unit = { owner, file, problems, references, place, offsetOf };
  const units = [{ ...unit, written: unread ? undefined : written, value: asMap(value) }];
  return { units, faulty: [], problems: source.problems, unread };
}

export const gameIn = (format: Format, file: string, yaml: YamlText): YamlFile<YamlUnit> =>
  wholeFileIn(file, GAME_OWNER, yaml, (written) => {
    const checked = validate(format.game, written, 'game', format);
    const newer = formatFault(written.format);
    return newer ? { ...checked, findings: [{ path: ['format'], message: newer }] } : checked;
  });
