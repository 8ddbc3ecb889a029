// Classes and properties on a map that seem meant for the game, and that it would pass over.
// All others are the designer's own, or another program's, and nothing is said of them.
import { FORMAT } from '../../engine';
import { gameField } from '../../model/definitions/game';
import type { Fields, Kind } from '../../model/fields';
import { classIn } from '../../model/format';
import type { ObjectClass } from '../../model/level-map';
import { closest } from '../../model/suggest';
import { listOf, quoted } from '../../text/grammar';
import { allLayers, type EffectiveObject, type TiledMap } from '../../tiled';
import type { Finding, Problem } from '../problem';
import { isObjectClass } from './game-objects';
import { PLATFORM } from './platforms';
import { TERRAIN_PROPERTY } from './terrain';
import type { TiledFile } from './tiled-file';

const CLASSES = Object.keys(FORMAT.objects).filter(isObjectClass);

const KIND_PLACED: Partial<Record<ObjectClass, Kind>> = {
  monster: 'monsters',
  npc: 'npcs',
  item: 'items',
};

/** Words that people put on any object, for themselves or for another engine. */
const EVERYDAY = ['id', 'name', 'description', 'text', 'color', 'tags', 'count', 'path', 'hidden'];

const has = (fields: Fields, key: string): boolean => Object.hasOwn(fields, key);

const warning = (path: string[], message: string): Finding => ({
  path,
  severity: 'warning',
  message,
});

/** "dor" and "stair" are slips, but "star" and "lock" are more likely words of their own. */
function classMeant({ class: written, properties }: EffectiveObject): ObjectClass | undefined {
  const name = written.trim().toLowerCase();
  const hasPropertyOf = (meant: ObjectClass): boolean =>
    [...properties.keys()].some((key) => has(classIn(FORMAT, meant).fields, key));
  const isAlike = (meant: string): boolean =>
    [`${name}s`, name.replace(/s$/, '')].includes(meant) ||
    (meant[0] === name[0] && meant.at(-1) === name.at(-1));
  return CLASSES.find(
    (meant) => closest(name, [meant]) !== undefined && (isAlike(meant) || hasPropertyOf(meant)),
  );
}

function classFindings(object: EffectiveObject): Finding[] {
  const said = object.class
    ? `The class "${object.class}" means nothing in a game.`
    : 'This object has no class, so it means nothing in a game.';
  const meant = classMeant(object);
  if (meant) return [warning([], `${said} Did you mean "${meant}"?`)];
  const placing = listOf(quoted(Object.keys(KIND_PLACED)));
  return object.properties.has('ref') ? [warning([], `${said} Its "ref" needs ${placing}.`)] : [];
}

/** Where a property belongs that an object of this class does not have. */
function homeOf(name: ObjectClass, key: string): string | undefined {
  if (name === 'monster' && has(FORMAT.kinds.monsters.fields, key))
    return `To change it for this one monster, put it in "override": { ${key}: … }.`;
  const kind = KIND_PLACED[name];
  if (kind && has(FORMAT.kinds[kind].fields, key))
    return `Set it on a definition in ${kind}/, and name that in "ref".`;
  const owners = CLASSES.filter((other) => has(classIn(FORMAT, other).fields, key));
  if (key === 'do' && has(classIn(FORMAT, name).fields, 'rules'))
    return 'Put it in one of its "rules".';
  if (name === 'area' && has(gameField.fields.levels.of.fields, key))
    return 'Set it on the level, in game.yaml.';
  return owners.length > 0 && owners.length < 5
    ? `It belongs to the class ${listOf(quoted(owners))}.`
    : undefined;
}

/** Their paths start at the object. */
export function ignoredOn(object: EffectiveObject): Finding[] {
  const name = object.class;
  if (!isObjectClass(name)) return classFindings(object);
  const { fields, noun } = classIn(FORMAT, name);
  return [...object.properties].flatMap(([key, { value }]) => {
    const isIdle = value !== '' && !has(fields, key) && !EVERYDAY.includes(key);
    const home = isIdle && homeOf(name, key);
    return home ? warning([key], `"${key}" does nothing on this ${noun}. ${home}`) : [];
  });
}

const LAYER_PROPERTIES = [TERRAIN_PROPERTY, PLATFORM, 'solid', 'when'];

/** "terain" and "Solid" are slips, but "then" and "terrains" are more likely words of their own. */
function propertyMeant(key: string): string | undefined {
  const name = key.trim().toLowerCase();
  const isAlike = (meant: string): boolean => meant[0] === name[0] && meant.at(-1) === name.at(-1);
  return closest(name, LAYER_PROPERTIES.filter(isAlike));
}

export const ignoredOnLayers = (file: TiledFile, map: TiledMap): Problem[] =>
  allLayers(map.layers).flatMap((layer) =>
    [...layer.properties].flatMap(([key, property]) => {
      const meant = propertyMeant(key);
      if (!meant || layer.properties.has(meant)) return [];
      const message = `"${key}" does nothing on the layer "${layer.name}". Did you mean "${meant}"?`;
      return file.problemAt(property.origin ? property : layer, message, 'warning');
    }),
  );
