// Tries every action of the real engine, on every luck, in every state of a tiny game. It shares
// nothing with the solver: not its list of actions, its listing of luck, or its key.
import { decodeState, fork, startGame, step } from '../../src/lib/engine';
import { Luck } from '../../src/lib/model/random';
import { parseAction } from '../../src/lib/play/actions';

/** Takes the draws that it is given, then the first of each, and notes what else could have come. */
class Script extends Luck {
  taken = [];
  others = [];

  constructor(given) {
    super();
    this.given = given;
  }

  between(min, max) {
    const value = this.given[this.taken.length] ?? min;
    if (this.taken.length >= this.given.length)
      for (let other = min + 1; other <= max; other++) this.others.push([...this.taken, other]);
    this.taken.push(value);
    return value;
  }

  happens(millionths) {
    return millionths >= 1e6 || (millionths > 0 && this.between(0, 1) === 0);
  }
}

const LEFT_OUT = new Set(
  'turn random nextId seen memory layout identified isUnseen daytime'.split(' '),
);

function keyOf(state, now, day) {
  const ahead = (turn) => (turn > 1e9 ? 'never' : Math.max(-1, turn - now));
  const hour = day && [(now - (state.daytime?.turn ?? 0)) % day, state.daytime?.isNight];
  const sorted = (table, valueOf) =>
    Object.entries(table)
      .map(([name, value]) => `${name} ${valueOf(value)}`)
      .sort();
  return JSON.stringify([state, hour, !day && state.daytime?.isNight], (name, value) => {
    if (LEFT_OUT.has(name)) return undefined;
    if (name === 'readyAt' || name === 'pending') return sorted(value, ahead);
    if (name === 'safeUntil') return value === undefined ? -1 : ahead(value);
    if (name === 'switched') return value.toSorted();
    if (name === 'checkpoint' || name === 'entrance')
      return value && keyOf(decodeState(value), now, day);
    return value;
  });
}

function wordsIn(game, state) {
  const { hero, floor, modes } = state;
  const { width, height } = floor.layout ?? game.bundle.maps[game.level(floor.level).map];
  const isBattle = modes.some(({ type }) => type === 'battle');
  const aims = isBattle
    ? ['1', '2', '3']
    : Array.from({ length: width * height }, (_, cell) => `${cell % width}:${(cell / width) | 0}`);
  const aimed = (word, range) => (range ? aims.map((aim) => `${word}:${aim}`) : [word]);
  const refs = hero.inventory.map(({ ref }) => ref);
  const numbered = hero.inventory.flatMap(({ ref, stats }, index) =>
    stats ? `${ref}.${refs.slice(0, index + 1).filter((other) => other === ref).length}` : [],
  );
  const items = [
    ...new Set(refs),
    ...numbered.filter((id) => numbered.includes(id.replace(/\d+$/, '2'))),
  ];
  return [
    ...(isBattle
      ? 'attack:1 attack:2 attack:3 defend flee wait timing:on timed untimed'
      : `n e s w wait pickup leave${game.content.diagonals ? ' ne se sw nw' : ''}`
    ).split(' '),
    ...(modes.length > 1 ? ['next', 'choose:1', 'choose:2'] : []),
    ...(state.entrance ? ['restart'] : []),
    ...floor.creatures.flatMap(({ kind, id }) =>
      kind === 'npcs'
        ? [`trade:1:${id}`, `trade:2:${id}`, ...numbered.map((copy) => `sell:${copy}:1:${id}`)]
        : [],
    ),
    ...items.flatMap((id) => [
      ...aimed(`use:${id}`, isBattle || game.item(id.split('.')[0]).range),
      ...aimed(`throw:${id}`, true),
      `drop:${id}`,
    ]),
    ...game.content.hero.abilities.flatMap(({ id, range }) =>
      aimed(`ability:${id}`, range && !isBattle),
    ),
  ];
}

/** Nothing if it takes more than `mostSteps`, since a counter can grow for ever. */
export function exhaust(game, mostSteps) {
  const { day, night } = game.content.daylight;
  const written = JSON.stringify(game.bundle);
  const lastTurn = /turn [<>=]/.test(written) ? 4 : 0;
  const rhythm = written.includes('mod(turn') ? 2 : 1;
  const nodes = new Map();
  let steps = 0;
  let isLucky = false;
  const nodeOf = (state) => {
    const key =
      state.outcome === 'playing'
        ? `${keyOf(state, state.turn, night && day + night)} ${Math.min(state.turn, lastTurn)} ${state.turn % rhythm}`
        : state.outcome;
    if (!nodes.has(key)) nodes.set(key, { state, edges: [], comers: [] });
    return nodes.get(key);
  };
  const onEveryLuck = (play) => {
    const scripts = [[]];
    const ends = [];
    for (const script of scripts) {
      if (++steps > mostSteps) break;
      const luck = new Script(script);
      ends.push(play(luck));
      scripts.push(...luck.others);
    }
    isLucky ||= ends.length > 1;
    return ends;
  };
  const roots = onEveryLuck((luck) => startGame(game, 1, undefined, [], luck)).map(nodeOf);
  for (const node of nodes.values()) {
    if (node.state.outcome !== 'playing') continue;
    for (const word of wordsIn(game, node.state)) {
      const action = parseAction(word);
      const breaks = action.item && game.item(action.item).rules.some(({ on }) => on === 'land');
      const letsGo = action.type === 'drop' || (action.type === 'throw' && !breaks);
      const play = (luck) => {
        const state = fork(game, node.state);
        // Rules that set one another off cost as much as many steps.
        steps += step(game, state, action, luck).length >> 4;
        return state;
      };
      for (const state of onEveryLuck(play)) {
        const to = nodeOf(state);
        node.edges.push({ to, letsGo, turns: state.turn - node.state.turn });
        to.comers.push(node);
      }
    }
    if (steps > mostSteps) return undefined;
  }
  const won = nodes.get('won');
  const live = new Set(won ? [won] : []);
  for (const node of live) for (const comer of node.comers) live.add(comer);
  const honest = new Set(roots);
  for (const node of honest) for (const { to, letsGo } of node.edges) if (!letsGo) honest.add(to);
  const turnsTo = new Map(roots.map((root) => [root, root.state.turn]));
  const queue = [...roots];
  for (const node of queue)
    for (const { to, turns } of node.edges) {
      if (turnsTo.get(node) + turns >= (turnsTo.get(to) ?? Infinity)) continue;
      turnsTo.set(to, turnsTo.get(node) + turns);
      queue.push(to);
    }
  return {
    isWinnable: live.size > 0,
    hasDeadEnd: [...honest].some((node) => !live.has(node)),
    fewestTurns: isLucky ? undefined : turnsTo.get(won),
  };
}
