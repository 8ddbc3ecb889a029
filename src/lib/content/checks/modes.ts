// What can be wrong with a game's way of moving and fighting, and with its sprites.
import type { Content } from '../../engine';
import { dataAt } from '../../model/data';
import type { SpriteDefinition } from '../../model/definitions/sprites';
import { nameOfPart } from '../../play/sentence';
import type { Catalog } from '../catalog';
import type { Finding, Problem } from '../problem';
import { eachDefinition } from './each';

type Size = SpriteDefinition['frame'];

/** These take a turn on the grid, and nothing in a side view does. `attack` is left out as the default. */
const GRID_BEHAVIORS = ['shoot', 'throw', 'act'];

export function modeFindings({ movement, combat, levels, undo }: Content): Finding[] {
  const ofLevels = levels.flatMap(({ generator, encounters }, index): Finding[] => {
    if (movement === 'side' && generator !== undefined) {
      const message =
        'Generators make floors to be seen from above. A side-view level needs a "map".';
      return [{ path: ['levels', index, 'generator'], message }];
    }
    const message = 'Encounters open battles, so these never happen. Say "combat: battle".';
    return combat === 'bump' && encounters.table.length > 0
      ? [{ path: ['levels', index, 'encounters'], atKey: true, severity: 'warning', message }]
      : [];
  });
  if (movement !== 'side') return ofLevels;
  const ofPuzzles = [
    ...(undo ? [['undo']] : []),
    ...levels.flatMap(({ par }, index) => (par === undefined ? [] : [['levels', index, 'par']])),
  ].map((path): Finding => {
    const message = `"${path.at(-1)}" does nothing in a side view, which has no moves to count.`;
    return { path, atKey: true, severity: 'warning', message };
  });
  if (combat === 'battle') return [...ofLevels, ...ofPuzzles];
  const message =
    '"movement: side" needs "combat: battle": a side view has no turns to trade blows in.';
  return [{ path: ['movement'], message }, ...ofLevels];
}

const idleBehaviors = eachDefinition(({ kind, value: { behavior } }) =>
  (Array.isArray(behavior) && kind !== 'statuses' ? behavior : []).flatMap((use, index) => {
    const name = nameOfPart(use);
    const message = `"${name}" does nothing in a side view. Give it a move for battles, or a rule for each turn.`;
    return GRID_BEHAVIORS.includes(name)
      ? { path: ['behavior', index], severity: 'warning', message }
      : [];
  }),
);

function sheetFindings({ frame, animations, picture }: SpriteDefinition, sheet: Size): Finding[] {
  const count = Math.floor(sheet.width / frame.width) * Math.floor(sheet.height / frame.height);
  if (count === 0) {
    const message = `A frame of ${frame.width}×${frame.height} does not fit in ${picture}, which is ${sheet.width}×${sheet.height}.`;
    return [{ path: ['frame'], atKey: true, severity: 'warning', message }];
  }
  return Object.entries(animations).flatMap(([name, { frames }]) => {
    const index = frames.findIndex((one) => one >= count);
    const message = `There is no frame ${frames[index]}: ${picture} has frames 0 to ${count - 1}.`;
    return index < 0
      ? []
      : { path: ['animations', name, 'frames', index], severity: 'warning', message };
  });
}

export function modeProblems(
  catalog: Catalog,
  content: Content,
  sizeOf: (picture: string) => Size | undefined,
): Problem[] {
  const ofSprites = [...catalog.ofKind('sprites').values()].flatMap((definition) => {
    const sprite = content.sprites[definition.id]!;
    const sheet = catalog.isSound(definition) && sizeOf(sprite.picture ?? '');
    // A fault that it only inherits is its picture's, for not fitting.
    const placed = (finding: Finding): Problem =>
      definition.place(
        dataAt(definition.value, finding.path) === undefined
          ? { ...finding, path: ['picture'] }
          : finding,
      );
    return sheet ? sheetFindings(sprite, sheet).map(placed) : [];
  });
  return [...ofSprites, ...(content.movement === 'side' ? idleBehaviors(catalog, content) : [])];
}
