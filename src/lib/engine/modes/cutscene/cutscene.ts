// A scene runs its effects until one shows something, and waits there for the action `next`.
import type { Beat, GameEvent } from '../../core/events';
import type { World } from '../../core/world';
import type { CutsceneMode } from '../../state/modes';
import { settle } from '../grid/turn';

const BEATS: readonly GameEvent['type'][] = ['said', 'told', 'walked', 'paused', 'faded'];

const isBeat = (event: GameEvent): event is Beat => BEATS.includes(event.type);

/** The scene that has the stage, if no talk or battle lies over it. */
export function currentCutscene({ state }: World): CutsceneMode | undefined {
  const mode = state.modes.at(-1);
  return mode?.type === 'scene' ? mode : undefined;
}

function runNextEffect(world: World, cutscene: CutsceneMode): void {
  const { game, state } = world;
  const { scene } = cutscene;
  const rule =
    game.defines('scenes', scene) &&
    game.ruleOf(game.definition('scenes', scene), `scenes.${scene}`);
  const effect = rule && rule.effects[cutscene.next++];
  if (!rule || !effect) return void state.modes.pop();
  const before = world.events.length;
  const self = world.creatureWithId(cutscene.self) ?? state.hero;
  world.rules.add([{ ...rule, effects: [effect] }], {
    self,
    other: world.creatureWithId(cutscene.other),
  });
  settle(world);
  cutscene.beat = world.events.slice(before).findLast(isBeat) ?? null;
}

/** Runs scenes up to their next beat or, when `isSkipping`, to their end or a battle. */
export function playCutscenes(world: World, isSkipping = false): void {
  const { state } = world;
  for (let scene = currentCutscene(world); scene; scene = currentCutscene(world)) {
    if (state.outcome !== 'playing' || state.floor !== world.floor) return;
    if (scene.beat && !isSkipping) return;
    scene.beat = null;
    runNextEffect(world, scene);
  }
}
