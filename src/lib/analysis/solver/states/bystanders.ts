// Monsters that roam multiply the states. Where they can only ever harm the hero, a game that cannot
// be won without them cannot be won with them.
import type { Bundle } from '../../../model/bundle';
import { mapValues } from '../../../model/data';
import { hasExperience } from '../../../model/definitions/experience';
import { mentions } from '../../../model/footprint';
import type { MapObject } from '../../../model/level-map';
import { withObjects } from '../edits';
import type { Host } from '../model';
import type { Operator } from '../operators';
import type { Solver } from '../solver';
import { isLocal } from './traits';

const isWalk = ({ occasion, adds, removes }: Operator): boolean =>
  occasion === 'behavior' &&
  removes.length === 0 &&
  adds.every(({ onFoot, of }) => onFoot && of === 'self');

/** A blow at whoever is next to it, which nobody can stand in the way of. */
const isMelee = ({ occasion, adds, removes, tests }: Operator): boolean =>
  occasion === 'behavior' &&
  tests.length === 0 &&
  mentions(adds, 'battle') &&
  [...adds, ...removes].every(
    ({ what, of }) => what === 'battle' || (what === 'hp' && of !== 'self'),
  );

/** Whether a bystander could make a difference to it, by being hit, by where it stands or by setting it off. */
function feelsOthers({ model }: Solver, { kind, spot, operators }: Host): boolean {
  const spec = kind === 'object' && spot ? model.game.classOf(spot.object) : undefined;
  const isCreature = kind === 'monsters' || kind === 'npcs';
  if (spec?.heldDownBy && spot) return true;
  return operators.some((operator) => {
    const { occasion } = operator;
    // Nothing appears where someone stands.
    if (occasion === 'presence') return operator.tests.some(({ what }) => what !== 'difficulty');
    if (spec && occasion === 'own')
      return spec.role === 'spawn' && mentions(operator.adds, 'creature');
    if (
      ['loot', 'trade'].includes(occasion) &&
      operator.tests.length === 0 &&
      !mentions(operator.adds, 'creature')
    )
      return mentions(operator.adds, 'position');
    if (occasion === 'enter' || occasion === 'leave') return !spec?.isForHero || isLocal(operator);
    if (['hit', 'hurt', 'kill'].includes(occasion)) return !isCreature || isLocal(operator);
    return !isMelee(operator) && (occasion === 'behavior' || isLocal(operator));
  });
}

/** The maps without them. Nothing if there are none, or if one could be of use. */
export function withoutBystanders(solver: Solver): Bundle['maps'] | undefined {
  const { model, whole } = solver;
  const { content, bundle } = model.game;
  if (model.hasGeneratedFloors || model.hasInfighting) return undefined;
  if (hasExperience(content.experience)) return undefined;
  if (content.combat !== 'bump' || content.movement !== 'grid') return undefined;
  const bystanders = new Set<MapObject>();
  for (const host of whole.hosts) {
    const { kind, spot, operators } = host;
    const isBystander =
      kind === 'monsters' &&
      operators.some(isWalk) &&
      operators.every((one) => isWalk(one) || isMelee(one));
    if (isBystander && spot) bystanders.add(spot.object);
    else if (feelsOthers(solver, host)) return undefined;
  }
  if (bystanders.size === 0 || !solver.traits.isHpMonotone) return undefined;
  return mapValues(bundle.maps, (map) =>
    withObjects(map, (object) => (bystanders.has(object) ? [] : object)),
  );
}
