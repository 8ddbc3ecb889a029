// Makes own types of the classes and enums that imported maps come with, and that the game has no meaning for.
import type { Checked } from '../../content/checker';
import { textOf, TYPES_FILE, type Files } from '../../content/files';
import { OBJECTS } from '../../content/maps/check-objects';
import { isObjectClass } from '../../content/maps/game-objects';
import { isError } from '../../content/problem';
import { classFault, fieldFault, kindFault } from '../../content/types/names';
import { idFault } from '../../content/yaml-units';
import { FORMAT } from '../../engine';
import { own } from '../../model/data';
import { isKindOf } from '../../model/format';
import { idFromName } from '../../model/ids';
import { getOrInsert } from '../../model/memoize';
import type { OwnField, OwnFields } from '../../model/own-types';
import { wordsOf } from '../../model/words';
import { counted, someOf } from '../../text/grammar';
import { effectiveObjects, type EffectiveObject, type Property } from '../../tiled';
import { withDeclared, withValues, writtenForm } from '../own-types/declare';
import { distinctWords } from '../own-types/guess';
import { innermost } from '../own-types/lookup';
import { appendEntries } from '../yaml/edit';
import type { Gathered } from './gather';
import { TheirTypes } from './their-types';

const BY_PROPERTY: Partial<Record<Property['type'], OwnField>> = {
  int: { type: 'int' },
  float: { type: 'number' },
  bool: { type: 'bool' },
  color: { type: 'color' },
};

const TEXT: OwnField = { type: 'text' };

export interface Importing {
  gathered: Gathered;
  files: Files;
  /** What earlier imports declared. The designer may have removed it since, and it stays so. */
  offered: readonly string[];
  /** Writes these files, and checks the project. */
  write(texts: ReadonlyMap<string, string>): Checked;
}

/** An object may have properties that its class lacks. */
function withStrays(fields: OwnFields, objects: readonly EffectiveObject[]): OwnFields {
  const all = new Map(Object.entries(fields));
  for (const [key, { type }] of objects.flatMap(({ properties }) => [...properties]))
    getOrInsert(all, key, () => BY_PROPERTY[type] ?? TEXT);
  return Object.fromEntries(all);
}

export class OwnTypesImport {
  readonly notes: string[] = [];
  readonly offered: string[] = [];
  /** By class, the fields that are to be declared. */
  private readonly classes = new Map<string, Map<string, OwnField>>();
  private readonly kinds = new Map<string, string[]>();
  private readonly lost: string[] = [];
  private readonly path: string;
  private text: string;

  constructor(
    private readonly importing: Importing,
    private readonly before: Checked,
  ) {
    this.path = before.catalog.types?.file ?? TYPES_FILE;
    this.text = textOf(importing.files.get(this.path)) ?? '';
  }

  /** @throws EditError */
  make(): void {
    const { conventions, types } = this.before.catalog;
    // Another program's types.yaml is not written into.
    if (!types && this.text !== '') return;
    const theirs = new TheirTypes(conventions.projects);
    const names = this.findClasses(theirs);
    this.findKinds(
      theirs.enumsApartFrom([...names, ...[...theirs.classes.keys()].filter(isObjectClass)]),
    );
    // A field whose values do not fit it is tried as text, and then given up.
    for (let faulty = this.write(); faulty.length > 0; faulty = this.write())
      for (const [name, key] of faulty) {
        const fields = this.classes.get(name)!;
        if (fields.get(key)?.type !== 'text') fields.set(key, TEXT);
        else if (fields.delete(key)) this.lost.push(`${name}.${key}`);
      }
    const made = [...this.classes.keys()].filter((name) => !this.declared(name));
    if (made.length > 0)
      this.notes.push(
        `Declared your own ${made.length > 1 ? 'classes' : 'class'} in ${this.path}: ${someOf(made)}.`,
      );
    if (this.kinds.size > 0)
      this.notes.push(
        `Made ${counted(this.kinds.size, 'kind')} of your enums, with a definition for each value: ${someOf([...this.kinds.keys()])}.`,
      );
    if (this.lost.length > 0)
      this.notes.push(
        `These stay on the maps and are not compiled, since no field can have their name or their values: ${someOf(this.lost)}.`,
      );
  }

  private declared(name: string): OwnFields | undefined {
    return own(this.before.catalog.format.own?.types.objects ?? {}, name);
  }

  private isNew(name: string): boolean {
    this.offered.push(`type ${name}`);
    return !this.importing.offered.includes(`type ${name}`);
  }

  /** Returns all that mean nothing to the game, whether they are declared now or were before. */
  private findClasses(theirs: TheirTypes): string[] {
    const { conventions, maps } = this.before.catalog;
    const objects = [...maps.values()].flatMap(({ resolved }) =>
      resolved ? effectiveObjects(resolved) : [],
    );
    const isMeant = (name: string): boolean =>
      conventions.walls.classes.includes(name) ||
      conventions.classes.some((one) => one.class === name && one.name === undefined && !one.reads);
    const free = [...theirs.classes].filter(
      ([name]) => !isMeant(name) && !classFault(FORMAT, name),
    );
    for (const [name, rough] of free) {
      const known = this.declared(name);
      if (!this.isNew(name) && !known) continue;
      const fields = own(this.importing.gathered.ownClasses ?? {}, name) ?? rough;
      const added = new Map<string, OwnField>();
      for (const [key, field] of Object.entries(
        withStrays(
          fields,
          objects.filter((one) => one.class === name),
        ),
      )) {
        const old = known && own(known, key);
        const isNew = this.isNew(`${name}.${key}`);
        if (old) this.addValues(['objects', name, key], old, field);
        else if (isNew && fieldFault(key, 'object')) this.lost.push(`${name}.${key}`);
        else if (isNew) added.set(key, this.withSoundNames(field, `${name}.${key}`));
      }
      this.classes.set(name, added);
    }
    return free.map(([name]) => name);
  }

  private withSoundNames(field: OwnField, name: string): OwnField {
    if (!field.fields) return field;
    const entries = Object.entries(field.fields).flatMap(([key, one]) => {
      if (!fieldFault(key, 'map'))
        return [[key, this.withSoundNames(one, `${name}.${key}`)] as const];
      this.lost.push(`${name}.${key}`);
      return [];
    });
    return { ...field, fields: Object.fromEntries(entries) };
  }

  /** An enum gains the values that it has gained in the source. */
  private addValues(path: string[], old: OwnField, now: OwnField): void {
    const declared = innermost({ name: '', field: old, path });
    const { values } = declared.field;
    const more = distinctWords([...(values ?? []), ...((now.of ?? now).values ?? [])]);
    if (values) this.text = withValues(this.text, declared, more.slice(values.length));
  }

  private findKinds(enums: ReadonlyMap<string, string[]>): void {
    for (const [name, values] of enums) {
      // The lists of ids that Delvewright itself gives Tiled.
      if (isKindOf(FORMAT, name.replace(/^several /, ''))) continue;
      const word = idFromName(wordsOf(name));
      // Beside our items, theirs would pass for the same.
      const kind = isKindOf(FORMAT, word) || isKindOf(FORMAT, `${word}s`) ? `${word}-enum` : word;
      const isFree = !kindFault(this.before.catalog.format, kind) && !this.kinds.has(kind);
      const isEmpty = ![...this.importing.files.keys()].some((path) =>
        path.toLowerCase().startsWith(`${kind}/`),
      );
      const ids = new Set(
        values.map((value) => (idFault(value) ? idFromName(value) : value)).filter(Boolean),
      );
      if (this.isNew(`enum ${name}`) && isFree && isEmpty && ids.size > 0)
        this.kinds.set(kind, [...ids]);
    }
  }

  /** Returns the new fields that some object has an error in. */
  private write(): [name: string, key: string][] {
    let { text } = this;
    const texts = new Map<string, string>();
    for (const [kind, ids] of this.kinds) {
      text = withDeclared(text, ['kinds', kind], {});
      texts.set(
        `${kind}/${kind}.yaml`,
        appendEntries(
          '',
          ids.map((id) => [id, null]),
        ),
      );
    }
    for (const [name, fields] of this.classes) {
      if (fields.size === 0 && !this.declared(name))
        text = withDeclared(text, ['objects', name], {});
      for (const [key, field] of fields)
        text = withDeclared(text, ['objects', name, key], writtenForm(field));
    }
    if (text === '') return [];
    const { problems, catalog } = this.importing.write(texts.set(this.path, text));
    const faulty = problems.filter(isError).flatMap(({ file, path = [] }) => {
      const [section, id, key] = path.map(String);
      const resolved = catalog.maps.get(file)?.resolved;
      const object =
        resolved &&
        section === OBJECTS &&
        effectiveObjects(resolved).find((one) => String(one.object.id) === id);
      const name = file === this.path ? id : object ? object.class : undefined;
      return name && key && this.classes.get(name)?.has(key)
        ? [[`${name}.${key}`, [name, key] as [string, string]] as const]
        : [];
    });
    return [...new Map(faulty).values()];
  }
}
