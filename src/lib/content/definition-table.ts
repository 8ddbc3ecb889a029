import { tableOf, type DataMap } from '../model/data';
import { isSameList } from '../model/memoize';
import type { Definition } from './unit';
import type { YamlFile } from './yaml-units';

/** The definitions of one kind. It stays the same object until one of its files changes. */
export class DefinitionTable {
  /** In the order of their files, duplicates included. */
  readonly all: readonly Definition[];
  /** The first of each id. */
  readonly byId = new Map<string, Definition>();
  readonly duplicates: Definition[] = [];
  /** The same list for as long as the ids are. */
  readonly ids: readonly string[];
  /** As a bundle holds them. */
  readonly values: Record<string, DataMap>;

  private constructor(
    readonly files: readonly YamlFile<Definition>[],
    previous?: DefinitionTable,
  ) {
    this.all = ([] as Definition[]).concat(...files.map(({ units }) => units));
    for (const definition of this.all) {
      if (this.byId.has(definition.id)) this.duplicates.push(definition);
      else this.byId.set(definition.id, definition);
    }
    const ids = [...this.byId.keys()];
    this.ids = previous && isSameList(ids, previous.ids) ? previous.ids : ids;
    this.values = tableOf(this.ids, (id) => this.byId.get(id)!.value);
  }

  static of(files: readonly YamlFile<Definition>[], previous?: DefinitionTable): DefinitionTable {
    return previous && isSameList(files, previous.files)
      ? previous
      : new DefinitionTable(files, previous);
  }
}
