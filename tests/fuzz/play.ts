// Random actions on random content, with all that the screens ask of the engine after each.
import assert from 'node:assert/strict';
import { Game, viewOf } from '../../src/lib/engine';
import { startGame, step } from '../../src/lib/engine/core/step';
import { decodeState, encodeState } from '../../src/lib/engine/state/encoding';
import { reconcile } from '../../src/lib/engine/state/fit/reconcile';
import { itemsOf } from '../../src/lib/engine/systems/inventory';
import { DIRECTIONS } from '../../src/lib/grid/directions';
import { difficultiesOf } from '../../src/lib/model/resolve';
import { parseAction, printAction } from '../../src/lib/play/actions';
import { NO_TRAIL, stepToExplore } from '../../src/lib/play/explore';
import { narrate } from '../../src/lib/play/narrate';
import { observe } from '../../src/lib/play/observe';
import { reportOn } from '../../src/lib/play/report';
import { hudOf } from '../../src/lib/player/view';
import { randomProject } from './random-project';
import { oneIn } from './random-value';

const PLAYS = 4;
const ACTIONS = 80;

/** What a missing value or an inherited property looks like once it is text. */
const LEAK = /undefined|NaN|Infinity|\[object |native code/;

function randomAction(random, game, state) {
  const { content } = game;
  const some = (list) => random.pick(list) ?? 'none';
  const item = () => some(itemsOf(state.hero));
  const few = () => random.between(1, 3);
  const aim = () => (oneIn(random, 2) ? '' : `:${random.between(0, 9)}:${random.between(0, 7)}`);
  const walk = () =>
    content.movement === 'side'
      ? `${some(['left', 'right', 'right+jump', 'left+jump', 'jump', 'idle'])}:${random.between(1, 40)}`
      : some(DIRECTIONS);
  const other = () =>
    some([
      ...['wait', 'pickup', 'pickup', 'leave', 'restart', 'next', 'next', 'talk', 'swing'],
      ...[
        'attack',
        `attack:${few()}`,
        'defend',
        'flee',
        'timed',
        'untimed',
        'timing:on',
        'timing:off',
      ],
      ...[
        `use:${item()}${aim()}`,
        `use:${item()}:${few()}`,
        `throw:${item()}${aim()}`,
        `drop:${item()}`,
      ],
      `ability:${some(game.heroOf(state.hero.ref).abilities.map(({ id }) => id))}${aim()}`,
      `move:${some(Object.keys(content.moves))}:${few()}`,
      ...[`trade:${few()}`, `choose:${few()}`, `level:${some(['a', 'b', '__proto__'])}`],
    ]);
  const isInBattle = state.modes.at(-1).type === 'battle';
  return parseAction(oneIn(random, 2) ? (isInBattle ? 'attack' : walk()) : other());
}

function assertFinite(value, path) {
  if (typeof value === 'number') assert(Number.isFinite(value), `${path} is ${value}`);
  else if (value && typeof value === 'object' && !ArrayBuffer.isView(value))
    for (const [key, inner] of Object.entries(value)) assertFinite(inner, `${path}.${key}`);
}

function lookAt(game, state, events) {
  const log = narrate(game, events).map(({ text }) => text);
  const view = hudOf(viewOf(game, state), []);
  return { shown: [log, view.hero, view.carried, view.inSight], seen: observe(game, state) };
}

/** Returns the actions that it took. */
export function playAtRandom(random, game, state, count) {
  lookAt(game, state, []);
  return Array.from({ length: count }, () => {
    const action = randomAction(random, game, state);
    lookAt(game, state, step(game, state, action));
    return printAction(action);
  });
}

export function fuzzPlay(random, show) {
  const { texts, checked } = randomProject(random, show);
  const bundle = JSON.parse(JSON.stringify(checked.bundle));
  for (let seed = 1; seed <= PLAYS; seed++) {
    const options = {
      difficulty: random.pick(difficultiesOf(bundle)),
      hero: random.pick([undefined, ...Object.keys(bundle.definitions.heroes)]),
      invulnerable: oneIn(random, 2),
    };
    const run = { seed, ...options, actions: [] };
    show({ ...texts, 'run.json': run });
    const game = new Game(bundle, options);
    const opening = [];
    const state = startGame(game, seed, undefined, opening);
    let look = lookAt(game, state, opening);
    let twin;
    while (run.actions.length < ACTIONS && state.outcome === 'playing') {
      // From some point on, a game that was saved and loaded plays beside it.
      if (!twin && oneIn(random, 20)) reconcile((twin = decodeState(encodeState(state))), game);
      const direction = oneIn(random, 3) && stepToExplore(look.seen, NO_TRAIL);
      const action = direction ? { type: 'step', direction } : randomAction(random, game, state);
      run.actions.push(printAction(action));
      look = lookAt(game, state, step(game, state, action));
      assert.doesNotMatch(JSON.stringify(look.shown), LEAK);
      if (twin) step(game, twin, action);
    }
    assertFinite([state, reportOn(game, state, [])], 'state');
    decodeState(encodeState(state));
    if (twin) assert.equal(encodeState(twin), encodeState(state), 'A loaded game plays otherwise.');
  }
}
