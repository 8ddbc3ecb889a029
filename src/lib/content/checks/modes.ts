// What can be wrong with a game's way of moving and fighting.
import type { Content } from '../../engine';
import { nameOfPart } from '../../play/sentence';
import type { Catalog } from '../catalog';
import type { Finding, Problem } from '../problem';
import { eachDefinition } from './each';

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

export const modeProblems = (catalog: Catalog, content: Content): Problem[] =>
  content.movement === 'side' ? idleBehaviors(catalog, content) : [];
