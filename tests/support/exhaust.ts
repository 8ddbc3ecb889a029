// Tries every action of the real engine in every state of a tiny game. It shares no code with the prover.
import { Game } from '../../src/lib/engine';
import { startGame, step, worldOf } from '../../src/lib/engine/core/step';
import { itemsOf } from '../../src/lib/engine/systems/inventory';
import { DIRECTIONS, neighbor } from '../../src/lib/grid/directions';
import { parseAction } from '../../src/lib/play/actions';

const placed = (things) =>
  things
    .map(({ ref, x, y, traded, wounds }) => [ref, x, y, traded?.toSorted(), wounds].join())
    .sort();

const keyOf = ({ outcome, hero, floor, left, story }) =>
  JSON.stringify([
    outcome,
    floor.level,
    hero.x,
    hero.y,
    itemsOf(hero).toSorted(),
    Object.entries(story).sort(),
    [floor, ...left]
      .map((one) => [one.level, placed(one.items), placed(one.creatures), one.switched.toSorted()])
      .sort(),
  ]);

/** Things are put down only on a goal: anywhere else, that could never help. */
function actionsIn(game, state) {
  const world = worldOf(game, state);
  const { hero } = state;
  const isOnGoal = world.terrain
    .fixturesAt(world.terrain.walls.cellAt(hero))
    .some((one) => one.class === 'goal');
  const canStep = (direction) =>
    !world.terrain.walls.isBlocked(...Object.values(neighbor(hero, direction)));
  return [
    ...DIRECTIONS.filter(canStep),
    ...(world.itemsAt(hero).length > 0 ? ['pickup'] : []),
    ...state.floor.creatures.flatMap(({ kind, id }) => (kind === 'npcs' ? `trade:1:${id}` : [])),
    ...(isOnGoal ? [...new Set(itemsOf(hero))].map((item) => `drop:${item}`) : []),
  ];
}

export function exhaust(bundle) {
  const game = new Game(bundle, { invulnerable: true });
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = keyOf(state);
    if (!nodes.has(key)) {
      const untried = state.outcome === 'playing' ? actionsIn(game, state) : [];
      nodes.set(key, { state: structuredClone(state), untried, comers: [], next: [] });
    }
    return nodes.get(key);
  };
  // Copying a state is what costs, so each copy is played on for as long as it meets untried actions.
  const wanderFrom = (node) => {
    const state = structuredClone(node.state);
    while (node.untried.length > 0) {
      const action = node.untried.pop();
      step(game, state, parseAction(action));
      const next = nodeOf(state);
      next.comers.push(node);
      if (!action.startsWith('drop')) node.next.push(next);
      node = next;
    }
  };
  const first = nodeOf(startGame(game, 1));
  for (const node of nodes.values()) while (node.untried.length > 0) wanderFrom(node);
  const winning = new Set([...nodes.values()].filter(({ state }) => state.outcome === 'won'));
  for (const node of winning) for (const comer of node.comers) winning.add(comer);
  const honest = new Set([first]);
  for (const node of honest) for (const next of node.next) honest.add(next);
  return {
    isWinnable: winning.has(first),
    hasDeadEnd: [...honest].some((node) => !winning.has(node)),
  };
}
