// What the values of IntGrid layers are called, and which of them are walls.
import { startsWithWallWord } from '../model/words';
import type { LayerDefinition, LayerInstance, Project } from './format';

type Value = LayerDefinition['intGridValues'][number];

export const classOfValue = (layer: LayerDefinition, { identifier, value }: Value): string =>
  identifier || `${layer.identifier} ${value}`;

export const intGridLayers = ({ defs }: Project): LayerDefinition[] =>
  defs.layers.filter((layer) => layer.__type === 'IntGrid');

/** The values that are named as walls, or all those of a layer so named if none has a name. */
export function wallClassesOf(layer: LayerDefinition): string[] {
  const values = layer.intGridValues;
  const isUnnamed = values.every(({ identifier }) => !identifier);
  return values
    .filter(({ identifier }) =>
      startsWithWallWord(isUnnamed ? layer.identifier : (identifier ?? '')),
    )
    .map((value) => classOfValue(layer, value));
}

/** The size of a cell in every map: that of the walls, or else of the layers nearest to being walls. */
export function cellSizeOf(project: Project): number {
  const grids = intGridLayers(project);
  const choices = [
    grids.filter((layer) => wallClassesOf(layer).length > 0),
    grids,
    project.defs.layers.filter((layer) => layer.__type !== 'Entities'),
  ];
  const layers = choices.find(({ length }) => length > 0);
  return layers ? Math.min(...layers.map(({ gridSize }) => gridSize)) : project.defaultGridSize;
}

/** The cells that have a value, each by its place in the rows. */
export const valuesIn = ({ intGridCsv, intGrid }: LayerInstance): [at: number, value: number][] =>
  (intGridCsv.length > 0
    ? [...intGridCsv.entries()]
    : intGrid.map(({ coordId, v }): [number, number] => [coordId, v + 1])
  ).filter(([, value]) => value > 0);
