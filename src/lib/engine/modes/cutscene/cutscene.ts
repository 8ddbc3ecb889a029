// A scene runs its effects until one shows something, and waits there for the action `next`.
import { memoizeOne } from '../../../model/memoize';
import type { Beat, GameEvent } from '../../core/events';
import type { Effect, RuleContext } from '../../core/part';
import type { World } from '../../core/world';
import type { CutsceneMode } from '../../state/modes';
import { depart } from '../../systems/arrival';
import { settle } from '../grid/turn';

const BEATS: readonly GameEvent['type'][] = ['said', 'told', 'walked', 'paused', 'faded'];

const isBeat = (event: GameEvent): event is Beat => BEATS.includes(event.type);

/** The scene that has the stage, if no talk or battle lies over it. */
export function currentCutscene({ state }: World): CutsceneMode | undefined {
  const mode = state.modes.at(-1);
  return mode?.type === 'scene' ? mode : undefined;
}

/** An effect, or how far to skip ahead. A scene's `next` is its place in a list of these. */
type Cue = Effect | { skip(world: World, context: RuleContext): number };

/** The lists of a choice stand one after another, so that a scene can wait within one. */
const cuesOf = memoizeOne((effects: readonly Effect[]): Cue[] =>
  effects.flatMap((effect): Cue[] => {
    if (!effect.choice) return [effect];
    const { lists, pick } = effect.choice;
    const parts = lists.map(cuesOf);
    const lengthOf = (some: Cue[][]): number =>
      some.reduce((sum, part) => sum + part.length + 1, 0);
    return [
      { skip: (world, context) => lengthOf(parts.slice(0, pick(world, context))) },
      ...parts.flatMap((part, index) => [
        ...part,
        { skip: () => lengthOf(parts.slice(index + 1)) },
      ]),
    ];
  }),
);

function runNextEffect(world: World, cutscene: CutsceneMode): void {
  const { game, state } = world;
  const { scene } = cutscene;
  const rule =
    game.defines('scenes', scene) &&
    game.ruleOf(game.definition('scenes', scene), `scenes.${scene}`);
  const cue = rule && cuesOf(rule.effects)[cutscene.next++];
  if (!rule || !cue) return void state.modes.pop();
  const before = world.events.length;
  const self = world.creatureWithId(cutscene.self) ?? state.hero;
  const context = { self, other: world.creatureWithId(cutscene.other) };
  if ('skip' in cue) return void (cutscene.next += cue.skip(world, context));
  world.rules.add([{ ...rule, effects: [cue] }], context);
  settle(world);
  cutscene.beat = world.events.slice(before).findLast(isBeat) ?? null;
}

/** Runs scenes up to their next beat or, when `isSkipping`, to their end or a battle. */
export function playCutscenes(world: World, isSkipping = false): void {
  const { state } = world;
  for (let scene = currentCutscene(world); scene; scene = currentCutscene(world)) {
    if (state.outcome !== 'playing' || state.floor !== world.floor) return;
    if (scene.beat && !isSkipping) return;
    if (world.departure) return depart(world);
    scene.beat = null;
    runNextEffect(world, scene);
  }
}
