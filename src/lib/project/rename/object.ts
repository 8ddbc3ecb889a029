// Renaming one object of one map, whose name other maps may have for objects of their own.
import type { ProjectFile } from '../../content/files';
import { OBJECTS } from '../../content/maps/check-objects';
import { nameOf } from '../../names/spans';
import { dataAt, type Data } from '../../model/data';
import { effectiveObjects } from '../../tiled';
import type { Mention } from './mention';
import { planRename, refusing, type Rename } from './rename';
import { inOrder, isSameName, mayHold, mentionsOf, searchProject, type Searched } from './usages';

/** The map whose object a mention means, if that can be told. A monster's rule may run on any. */
function mapMeantBy({ catalog }: Searched, { file, owner, path, id }: Mention): Data | undefined {
  const levels = (catalog.game.value.levels ?? []) as Data[];
  const mapOf = (level: string): Data | undefined =>
    dataAt(
      levels.find((one) => dataAt(one, ['id']) === level),
      ['map'],
    );
  const use = catalog
    .usesOf('objects', id)
    .find((one) => one.by.owner === owner && one.path.join() === path.join());
  if (use?.level !== undefined) return mapOf(use.level);
  if (file === catalog.game.file)
    return path[0] === 'levels' ? dataAt(levels, [path[1] ?? 0, 'map']) : undefined;
  const resolved = catalog.maps.get(file)?.resolved;
  if (!resolved) return undefined;
  if (path[0] !== OBJECTS || path[2] !== 'at') return file;
  const exit = effectiveObjects(resolved).find(({ object }) => object.id === path[1]);
  return mapOf(String(exit?.properties.get('to')?.value).trim());
}

/**
 * Renames the objects of a map that have these ids, with what refers to them. It gives nothing if
 * they only leave or join others of one name on that map, whose uses are to stay as they are.
 * @throws RenameError
 */
export function planObjectRename(
  project: Searched,
  map: string,
  ids: readonly number[],
  [from, to]: [from: string, to: string],
): Rename | undefined {
  const old = nameOf('objects', from);
  const name = nameOf('objects', to);
  const resolved = project.catalog.maps.get(map)?.resolved;
  if (!resolved || old.id === '' || name.id === '' || old.id === name.id) return undefined;
  const isMixed = effectiveObjects(resolved).some(({ object, name: written }) =>
    ids.includes(object.id)
      ? !object.name
      : [old.id, name.id].includes(nameOf('objects', written).id),
  );
  if (isMixed) return undefined;
  const given = mentionsOf(project, old, name).filter(({ isDeclaration }) => isDeclaration);
  if (given.every(({ file }) => file === map)) return planRename(project, old, to);

  const isOnlyHere = given.every(({ file, id }) => file === map || id !== old.id);
  const mentions: Mention[] = [];
  const texts = searchProject(project, {
    mayBeIn: mayHold(old),
    doubt: refusing(project.files, old),
    visit(mention) {
      if (!isSameName(mention, old)) return undefined;
      if (!isOnlyHere && mapMeantBy(project, mention) !== map) return undefined;
      mentions.push(mention);
      return name.id;
    },
  });
  const edits = [...texts].map(
    ([path, text]) => [path, { ...project.files.get(path), text } as ProjectFile] as const,
  );
  return { name, edits: new Map(edits), mentions: inOrder(mentions) };
}
