// A golden run boils a whole play down to a few digests. They cover every event, every report and
// every random draw, and nothing of how the state is laid out, so reshaping the engine keeps them.
import { startGame, step } from '../../src/lib/engine/core/step';
import { DIRECTIONS } from '../../src/lib/grid/directions';
import { hashText } from '../../src/lib/model/hash';
import { Random } from '../../src/lib/model/random';
import { parseAction } from '../../src/lib/play/actions';
import { narrate } from '../../src/lib/play/narrate';
import { reportOn } from '../../src/lib/play/report';

const ACTIONS_A_DIGEST = 100;

/** `nextAction` is given the latest report, and ends the run by giving nothing. */
export function goldenRun(game, seed, nextAction) {
  let events = [];
  const state = startGame(game, seed, undefined, events);
  const digests = [];
  let digest = '';
  for (let count = 0; ; count++) {
    const whole = reportOn(game, state, narrate(game, events));
    // With no stats in it, the inventory says what `items` and `equipped` do.
    const { inventory, ...hero } = whole.hero;
    const differs = inventory.some(({ stats }) => Object.keys(stats).length > 0);
    const report = { ...whole, hero: differs ? whole.hero : hero, hash: undefined };
    digest = hashText(JSON.stringify([digest, report, events, state.random], sortedKeys));
    const action = report.outcome === 'playing' && nextAction(report, count);
    if (!action || count % ACTIONS_A_DIGEST === 0) digests.push(digest.slice(0, 6));
    if (!action) return `${report.outcome} on turn ${report.turn}: ${digests.join(' ')}`;
    events = step(game, state, parseAction(action));
  }
}

const sortedKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Actions of every sort, most of which make sense in the mode that the game is in. */
export function randomActions({ content }, seed, length) {
  const random = Random.stream('golden', seed);
  const some = (list) => random.pick(list) ?? 'none';
  return ({ mode, hero }, count) => {
    if (count >= length) return undefined;
    const item = some(hero.items);
    const few = random.between(1, 2);
    const usual = {
      grid: [...DIRECTIONS, 'e', 'e'],
      side: ['right:20', 'right+jump:20', 'left:10', 'swing', 'talk'],
      battle: ['attack', `attack:${few}`, 'defend', `move:${some(Object.keys(content.moves))}`],
      dialogue: [`choose:${few}`],
      scene: ['next'],
    };
    const rare = ['wait', 'pickup', 'pickup', `use:${item}`, `use:${item}`, `throw:${item}`];
    const ability = some(content.hero.abilities.map(({ id }) => id));
    rare.push(`drop:${item}`, `trade:${few}`, `ability:${ability}`, 'restart', 'flee');
    return some(random.between(1, 3) > 1 ? usual[mode] : rare);
  };
}
