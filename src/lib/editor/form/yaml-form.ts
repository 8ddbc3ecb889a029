import { openingsOf } from '../../content/checks/rules';
import type { Problem } from '../../content/problem';
import { isDefinition, type YamlUnit } from '../../content/unit';
import { idFault } from '../../content/yaml-units';
import {
  dataAt,
  isMap,
  withMoved,
  withoutDataAt,
  type Data,
  type DataMap,
  type KeyPath,
} from '../../model/data';
import type { DialogueLine } from '../../model/definitions/characters';
import type { RecordField } from '../../model/fields';
import type { Name } from '../../model/names';
import { targetsOf } from '../../names/spans';
import { entryIds } from '../../project/rename/indirect';
import { moveEntry, removeValue, renameKey, setValue } from '../../project/yaml/edit';
import { Roomy } from '../../project/yaml/print';
import { rename } from '../names/actions';
import type { ProjectState } from '../workspace/project-state.svelte';
import { pathKey, type FormModel, type Shown } from './model';
import { fieldsAlong, lookUp, planWrite } from './values';

/** A form over the game or one definition, as it stands at one moment. */
export class YamlForm implements FormModel {
  readonly field: RecordField;
  private readonly prefix: KeyPath;
  private readonly ancestors: { id: string; written: Data | undefined }[];
  private readonly values: Data | undefined;
  private readonly problems: Problem[];

  constructor(
    private readonly project: ProjectState,
    readonly unit: YamlUnit,
  ) {
    const { catalog, content, problems, bundle } = project.checked;
    const definition = isDefinition(unit) ? unit : undefined;
    this.field = definition ? this.project.format.kinds[definition.kind] : this.project.format.game;
    this.prefix = definition ? [definition.id] : [];
    this.ancestors = definition ? catalog.lineage(definition).slice(1) : [];
    if (definition?.kind === 'heroes')
      this.ancestors.push({ id: 'hero', written: catalog.game.written?.hero });
    // A sprite inherits what its Aseprite file or its atlas adds to it.
    const filledIn = definition?.kind === 'sprites' && bundle.definitions.sprites?.[definition.id];
    if (filledIn && filledIn !== unit.value) {
      const { atlas, picture = '' } = content.sprites[definition.id]!;
      this.ancestors.push({ id: atlas ?? picture, written: filledIn });
    }
    this.values = dataAt(
      content as object as Data,
      definition ? [definition.kind, definition.id] : [],
    );
    this.problems = problems.filter((problem) => problem.owner === unit.owner);
  }

  shown(path: KeyPath): Shown {
    const isInherited = path[0] !== 'name' && path[0] !== 'extends';
    const ancestors = isInherited ? this.ancestors : [];
    const layers = [this.unit.written, ...ancestors.map(({ written }) => written)];
    const { value, layer } = lookUp(this.field, layers, path, this.resolved(path));
    return { value, isOwn: layer === 0, from: layer ? ancestors[layer - 1]!.id : undefined };
  }

  resolved(path: KeyPath): Data | undefined {
    return dataAt(this.values, path);
  }

  problemsAt(path: KeyPath): Problem[] {
    return this.problems.filter(
      (problem) => problem.path && pathKey(problem.path) === pathKey(path),
    );
  }

  set(path: KeyPath, value: Data, isTyping = false): void {
    const name = this.nameAt(path);
    if (name) return rename(this.project, name, String(value));
    const isNewEntry = typeof path.at(-1) === 'number' && this.shown(path).value === undefined;
    const lifted = this.lifts(path) ? Number(path[1]) : undefined;
    const change = (text: string): string => {
      const changed = this.withValue(text, path, value);
      return lifted ? moveEntry(changed, [...this.prefix, 'dialogue'], lifted, 0) : changed;
    };
    this.edit(isNewEntry ? 'Add to' : 'Set', path, change, isTyping ? path : undefined);
  }

  /** A line's conditions say when it opens the talk, which it never does below a line that has none. */
  lifts(path: KeyPath): boolean {
    const [list, line, key] = path;
    if (path.length !== 4 || list !== 'dialogue' || key !== 'if') return false;
    const isCharacter = isDefinition(this.unit) && this.unit.kind === 'npcs';
    if (!isCharacter || this.shown(path).value !== undefined) return false;
    return !openingsOf(this.resolved([list]) as DialogueLine[]).includes(Number(line));
  }

  /** The text of the unit's file as `set` would leave it. */
  withValue(text: string, path: KeyPath, value: Data): string {
    const inherited = (at: KeyPath): Data | undefined => this.shown(at).value;
    const roomy = this.isRoomyEntry(path, value) ? (new Roomy(value) as unknown as Data) : value;
    const write = planWrite(this.field, this.unit.written ?? {}, { path, value: roomy }, inherited);
    return this.rivalsOf(path).reduce(
      (result, rival) => removeValue(result, [...this.prefix, ...rival]),
      setValue(text, [...this.prefix, ...write.path], write.value),
    );
  }

  remove(path: KeyPath, isTyping = false): void {
    this.removeAt(path, isTyping ? path : undefined);
  }

  private removeAt(path: KeyPath, typedAt?: KeyPath): void {
    const parent = path.slice(0, -1);
    const isEntry = typeof path.at(-1) === 'number';
    if (dataAt(this.unit.written, path) !== undefined) {
      // A record that would be left empty goes too.
      const isLast = !isEntry && this.isOptionalAndOnlyHolds(parent);
      if (isLast) return this.removeAt(parent, typedAt);
      this.edit(
        isEntry ? 'Remove from' : 'Reset',
        path,
        (text) => removeValue(text, [...this.prefix, ...path]),
        typedAt,
      );
    } else if (isEntry) {
      this.set(parent, withoutDataAt(this.shown(parent).value!, path.slice(-1)));
    } else if (this.shown(path).isOwn) {
      // A part's lone parameter: without it, the part is just its name.
      this.set(parent.slice(0, -1), String(parent.at(-1)));
    }
  }

  move(list: KeyPath, from: number, to: number): void {
    const entries = this.shown(list).value as Data[];
    if (dataAt(this.unit.written, list) === undefined)
      return this.set(list, withMoved(entries, from, to));
    this.edit('Reorder', list, (text) => moveEntry(text, [...this.prefix, ...list], from, to));
  }

  isId(path: KeyPath): boolean {
    const [list, , field] = fieldsAlong(this.field, path).slice(-3);
    return list?.type === 'list' && list.keyedBy === path.at(-1) && field?.type === 'text';
  }

  /** The level or the entry whose own id is written at `path`, unless another has it too. */
  private nameAt(path: KeyPath): Name | undefined {
    const written = this.isId(path) ? dataAt(this.unit.written, path) : undefined;
    if (written === undefined || written === null) return undefined;
    const id = String(written);
    const list = path.slice(0, -2);
    const ids = entryIds(dataAt(this.unit.written, list));
    if (ids.indexOf(id) !== ids.lastIndexOf(id) || idFault(id)) return undefined;
    if (isDefinition(this.unit))
      return { to: 'entries', id: [this.unit.owner, ...list, id].join('.') };
    return list[0] === 'levels'
      ? { to: 'levels', id }
      : { to: 'entries', id: [...list, id].join('.') };
  }

  rename(path: KeyPath, name: string): void {
    const [collection, id] = path;
    const to =
      !isDefinition(this.unit) &&
      path.length === 2 &&
      targetsOf(this.project.format).find((one) => one === collection);
    if (to) return rename(this.project, { to, id: String(id) }, name);
    this.edit('Rename', path, (text) => renameKey(text, [...this.prefix, ...path], name));
  }

  /** An entry such as a rule, which will hold lists of its own and so outgrow one line. */
  private isRoomyEntry(path: KeyPath, value: Data): value is DataMap {
    const field = fieldsAlong(this.field, path).at(-1);
    const holdsParts = field?.type === 'record' && 'do' in field.fields;
    return (
      holdsParts && typeof path.at(-1) === 'number' && isMap(value) && Object.keys(value).length > 0
    );
  }

  private isOptionalAndOnlyHolds(path: KeyPath): boolean {
    const [parent, field] = fieldsAlong(this.field, path).slice(-2);
    const size = Object.keys(dataAt(this.unit.written, path) ?? {}).length;
    return parent?.type === 'record' && field?.type === 'record' && size === 1;
  }

  /** The fields that cannot stand beside the one at `path`. */
  private rivalsOf(path: KeyPath): KeyPath[] {
    const parent = fieldsAlong(this.field, path).at(-2);
    const groups = (parent?.type === 'record' && parent.alternatives) || [];
    const own = groups.find(([leader]) => leader === path.at(-1));
    const rivals = own ? groups.filter((group) => group !== own).flat() : [];
    return rivals.map((key) => [...path.slice(0, -1), key]);
  }

  private edit(
    verb: string,
    path: KeyPath,
    change: (text: string) => string,
    typedAt?: KeyPath,
  ): void {
    const { owner, file } = this.unit;
    const name = path.filter((key) => typeof key === 'string').join('.');
    const label = `${verb} ${name} of ${this.prefix[0] ?? 'the game'}`;
    const typing = typedAt && owner + pathKey(typedAt);
    this.project.editYaml(label, file, change, { typing });
  }
}
