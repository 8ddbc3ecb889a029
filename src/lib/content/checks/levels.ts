// Whether the levels of resolved content can be played.
import type { Content } from '../../engine/format';
import { findConflicts } from '../../generate/conflicts';
import type { Supplies } from '../../generate/plan';
import { dataAt, own } from '../../model/data';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import type { Catalog } from '../catalog';
import { wayProblems } from '../maps/ways';
import { isError, type Finding, type Problem } from '../problem';
import { modeFindings } from './modes';

function levelFindings(levels: LevelDefinition[]): Finding[] {
  if (levels.length === 0)
    return [{ path: ['levels'], message: 'A game needs at least one level.' }];
  return levels.flatMap(({ id, map, generator, floors }, index): Finding | [] => {
    const at = (...keys: string[]) => ['levels', index, ...keys];
    const first = levels.findIndex((other) => other.id === id);
    if (first < index) {
      return {
        path: at('id'),
        message: `Levels ${first + 1} and ${index + 1} share the id "${id}".`,
      };
    }
    if (map === undefined && generator === undefined) {
      return { path: at(), message: `The level "${id}" needs a "map" or a "generator".` };
    }
    if (map !== undefined && generator !== undefined) {
      return {
        path: at(),
        message: `The level "${id}" has both a "map" and a "generator". Keep one.`,
      };
    }
    if (map !== undefined && floors !== 1) {
      const message = 'A map is one floor: "floors" only works with a generator.';
      return { path: at('floors'), severity: 'warning', message };
    }
    if (levels[index - 1]?.floors !== ENDLESS) return [];
    const message = `No stairs lead to "${id}", because the level before it is endless.`;
    return { path: at('id'), severity: 'warning', message };
  });
}

function generatorProblems(catalog: Catalog, content: Content, supplies: Supplies): Problem[] {
  return [...catalog.ofKind('generators').values()].flatMap((definition) => {
    const generator = own(content.generators, definition.id);
    const levels = content.levels.filter((level) => level.generator === definition.id);
    if (!generator || levels.length === 0 || !catalog.isSound(definition)) return [];
    const floors = Math.max(...levels.map((l) => (l.floors === ENDLESS ? Infinity : l.floors)));
    // A vault that is missing or broken has its own problem.
    const isLost = ({ ref }: { ref: string }): boolean => !own(supplies.maps, ref);
    if ([...generator.vaults.table, ...generator.vaults.always].some(isLost)) return [];
    return findConflicts(generator, floors, supplies).map(({ path, message }) => {
      const writes = (unit: typeof definition): boolean => dataAt(unit.value, path) !== undefined;
      return (catalog.lineage(definition).find(writes) ?? definition).place({ path, message });
    });
  });
}

export function levelProblems(catalog: Catalog, content: Content, supplies: Supplies): Problem[] {
  const { game } = catalog;
  const isIntact =
    game.value.levels !== undefined &&
    !game.problems.some((problem) => isError(problem) && problem.path?.[0] === 'levels');
  const findings = isIntact ? [...levelFindings(content.levels), ...modeFindings(content)] : [];
  return [
    ...findings.map(game.place),
    ...generatorProblems(catalog, content, supplies),
    ...wayProblems(content.levels, catalog.maps),
  ];
}
